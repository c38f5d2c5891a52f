import type { Bots } from '../bots/index.ts';
import type { Cue, Game, WorldOf } from '../index.ts';
import type { Board } from './board/board.ts';
import { BOARD_LEGEND } from './board/legend.ts';
import { type ControlOptions, type Scheme, schemeFor } from './devices/scheme.ts';
import type { Banner, Choice, Fact, Gauge, Hint, Icon, SentInput, Story } from './overlays.ts';
import type { Soundtrack } from './sound/index.ts';
import type { Look } from './stage/index.ts';
import { STRINGS } from './text/strings.ts';
import { labelFor, type Words } from './text/words.ts';

/** Running averages of the time that this page spends on one tick and on one picture. */
export interface Meters {
  readonly tickMs: number;
  readonly drawMs: number;
}

/** A line of the panel, below the score and the high score. */
export interface PanelRow<G extends Game = Game> {
  label: Words;
  value(world: WorldOf<G>, meters: Meters): number | Words;
  /** Also shows a number as this many lamps, lit up to the value. */
  lamps?: number;
}

/** A slider on the panel. It reaches the rules as input, usually a command. */
export interface Dial<G extends Game = Game> {
  label: Words;
  /** What each position is called. */
  stops: readonly Words[];
  /** The index of the stop that the world is at. */
  position(world: WorldOf<G>): number;
  /** The input that asks for a stop. */
  turn(position: number): SentInput<G>;
}

/** How one of a game's levels is presented. */
export interface LevelOptions {
  title: Words;
  /** One line on what is special about it. */
  blurb?: Words;
  /** A small map. */
  picture?: Icon;
}

/** Words a banner from its cue, or raises none. */
export type RaiseBanner<G extends Game = Game> = { raise(cue: Cue, world: WorldOf<G>): Banner | undefined }['raise'];

/** What `cabinet()` takes. Only `rules` is needed. */
export interface CabinetOptions<G extends Game> {
  rules: G;
  /** By default, the stock look. */
  look?: Look;
  /** By default, stock sounds and no tune. */
  sound?: Soundtrack<NoInfer<G>>;
  /** `skilled`, or else the first, plays behind the title and in the preview. */
  bots?: Bots<NoInfer<G>>;
  /** The tick at which the title's demo and the preview start. */
  demoFrom?: number;
  /** The seed that they play. By default, a new one on each title. */
  demoSeed?: number;
  /** By default, made from the game's id. */
  title?: Words;
  /** One line under the title. */
  tagline?: Words;
  /** A few short points. The controls are listed after them. */
  howToPlay?: readonly Words[];
  /** What each control is called, and which of the player's buttons works it. */
  controls?: { readonly [Name in keyof NoInfer<G>['input']]?: ControlOptions };
  /** By default, the state's `lives` if it has any. */
  panel?: readonly PanelRow<NoInfer<G>>[];
  dials?: readonly Dial<NoInfer<G>>[];
  gauge?(world: WorldOf<NoInfer<G>>): Gauge | undefined;
  /** Cards for the player to pick from, for as long as this returns them. */
  choice?(world: WorldOf<NoInfer<G>>): Choice<NoInfer<G>> | undefined;
  hint?(world: WorldOf<NoInfer<G>>): Hint<NoInfer<G>> | undefined;
  story?(world: WorldOf<NoInfer<G>>): Story | undefined;
  /** For a game that is built on tiles: a cursor, a palette, an inspector and control of time. */
  board?: Board<NoInfer<G>>;
  /** What a phase is called on its banner, in the records and in practice, which leaves out one with no name. */
  phaseName?(name: string, index: number): Words | undefined;
  /** The heading under which a phase is listed for practice, such as its stage. */
  phaseGroup?(name: string, index: number): Words | undefined;
  /** Banners by the name of the cue that raises them. One for `phase` takes the place of the phases' names. */
  banners?: Readonly<Record<string, Banner | RaiseBanner<NoInfer<G>>>>;
  /** The game's levels by name. By default, titles are made from the names. */
  levels?: Readonly<Record<string, LevelOptions>>;
  /** What a win is worth, from 1 to 3. It is asked of the world as it was when the game was cleared. */
  stars?(world: WorldOf<NoInfer<G>>): number;
  /** Lets the player go back to the start of any named phase of the run. It still counts, but is marked. */
  retry?: boolean;
  /** The scores that continues have wiped, oldest first. Each goes on record as a loss when it is added. */
  forfeits?(world: WorldOf<NoInfer<G>>): readonly number[];
  /** Up to three more figures for the results. */
  results?(world: WorldOf<NoInfer<G>>): readonly Fact[];
  /** With `false` the game shows no score and stays out of the records. */
  scored?: boolean;
}

type Optional =
  | 'demoSeed'
  | 'look'
  | 'sound'
  | 'tagline'
  | 'gauge'
  | 'choice'
  | 'hint'
  | 'story'
  | 'board'
  | 'stars'
  | 'forfeits'
  | 'results';
type Filled =
  'retry' | 'rules' | 'bots' | 'demoFrom' | 'title' | 'howToPlay' | 'panel' | 'dials' | 'banners' | 'scored';

/** A game with all that the arcade needs to present it. */
export interface Cabinet extends Required<Pick<CabinetOptions<Game>, Filled>>, Pick<CabinetOptions<Game>, Optional> {
  readonly scheme: Scheme;
  /** The controls that the player is told of: the game's own, or those of its board. */
  readonly legend: Scheme;
  /** By the phase's index. */
  readonly phaseNames: readonly (Words | undefined)[];
  readonly phaseGroups: readonly (Words | undefined)[];
  /** In the order of the rules. */
  readonly levels: readonly (LevelOptions & { readonly name: string })[];
}

function livesIn(state: object): number | undefined {
  return 'lives' in state && typeof state.lives === 'number' ? state.lives : undefined;
}

function defaultPanel(rules: Game): PanelRow[] {
  if (livesIn(rules.state) === undefined) return [];
  return [{ label: STRINGS.lives, value: ({ state }) => livesIn(state) ?? 0 }];
}

/** Puts a game's rules together with its picture, sound and words, and fills in whatever is left out. */
export function cabinet<G extends Game>(options: CabinetOptions<G>): Cabinet;
export function cabinet(options: CabinetOptions<Game>): Cabinet {
  const { rules, phaseGroup, levels } = options;
  const { phaseName = (name) => (rules.phases.length > 1 ? labelFor(name) : undefined) } = options;
  const scheme = schemeFor(rules, options.controls ?? {});
  return {
    ...options,
    bots: options.bots ?? {},
    demoFrom: options.demoFrom ?? 120,
    title: options.title ?? labelFor(rules.id),
    howToPlay: options.howToPlay ?? [STRINGS.defaultGoal],
    panel: options.panel ?? defaultPanel(rules),
    dials: options.dials ?? [],
    banners: options.banners ?? {},
    scored: options.scored ?? true,
    retry: options.retry ?? false,
    levels: rules.levels.map((name) => ({ name, ...(levels?.[name] ?? { title: labelFor(name) }) })),
    phaseGroups: rules.phases.map(({ name }, index) => phaseGroup?.(name, index)),
    scheme,
    legend: options.board ? BOARD_LEGEND : scheme,
    phaseNames: rules.phases.map(({ name }, index) => phaseName(name, index)),
  };
}
