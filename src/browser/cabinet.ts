import type { Bots } from '../bots/index.ts';
import type { Game, InputOf, WorldOf } from '../index.ts';
import { type ControlOptions, type Scheme, schemeFor } from './devices/scheme.ts';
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
  turn(position: number): InputOf<G>;
}

/** A bar across the top of the field, such as a boss's hit points. */
export interface Gauge {
  label: Words;
  value: number;
  max: number;
  /** Values at which the bar is notched. */
  marks?: readonly number[];
}

/** Words across the field for a second and a half. */
export interface Banner {
  text: Words;
  /** Shows it as a warning, and for two seconds. */
  alarm?: boolean;
}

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
  /** What a phase is called on its banner and in the records; `undefined` for no banner. By default, its name. */
  phaseName?(name: string, index: number): Words | undefined;
  /** Banners by the name of the cue that raises them. */
  banners?: Readonly<Record<string, Banner>>;
  /** With `false` the game shows no score and stays out of the records. */
  scored?: boolean;
}

type Filled = 'rules' | 'bots' | 'demoFrom' | 'title' | 'howToPlay' | 'panel' | 'dials' | 'banners' | 'scored';

/** A game with all that the arcade needs to present it. */
export interface Cabinet
  extends Required<Pick<CabinetOptions<Game>, Filled>>,
    Pick<CabinetOptions<Game>, 'look' | 'sound' | 'tagline' | 'gauge'> {
  readonly scheme: Scheme;
  /** By the phase's index. */
  readonly phaseNames: readonly (Words | undefined)[];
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
  const { rules, look, sound, tagline, gauge } = options;
  const { phaseName = (name) => (rules.phases.length > 1 ? labelFor(name) : undefined) } = options;
  return {
    rules,
    look,
    sound,
    tagline,
    gauge,
    bots: options.bots ?? {},
    demoFrom: options.demoFrom ?? 120,
    title: options.title ?? labelFor(rules.id),
    howToPlay: options.howToPlay ?? [STRINGS.defaultGoal],
    panel: options.panel ?? defaultPanel(rules),
    dials: options.dials ?? [],
    banners: options.banners ?? {},
    scored: options.scored ?? true,
    scheme: schemeFor(rules, options.controls ?? {}),
    phaseNames: rules.phases.map(({ name }, index) => phaseName(name, index)),
  };
}
