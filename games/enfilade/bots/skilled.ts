// Buys the best expected damage per gold among the ideas that it has time to weigh.
import type { Rng } from 'tamaya';
import type { Bot } from 'tamaya/bots';
import { SHARP } from '../../classics/reflexes.ts';
import type rules from '../rules/index.ts';
import type { World } from '../rules/kit.ts';
import { VERBS, type Verb } from '../rules/names.ts';
import type { PieceData } from '../rules/pieces.ts';
import { draft } from '../rules/verdicts.ts';
import { secondsToWave } from '../rules/waves.ts';
import { type Defence, gainOf, survey } from './appraisal.ts';
import { give, hands, send, type Thoughts } from './hands.ts';
import { brainstorm, type Idea } from './ideas.ts';

const LOOKS_PER_CHOICE = 12;
const IDEAS_PER_LOOK = 6;
/** What a free change is reckoned to cost, so that it is only made for a real gain. */
const BOTHER = 10;
/** How far its liking for each kind of purchase strays from run to run, as players' likings do. */
const WHIM = 0.25;

/** Ways to vary the skilled bot, for measuring the game. */
export interface Habits {
  /** With `false` it ignores piercing and mirrors when it plans. */
  seesLines?: boolean;
  /** Orders that it never gives. */
  shuns?: readonly Verb[];
  /** With `false` it lets every countdown run out. */
  callsEarly?: boolean;
}

interface Choice {
  readonly idea: Idea;
  readonly cost: number;
  readonly merit: number;
}

function weigh(w: World, defence: Defence, idea: Idea, liking: ReadonlyMap<Verb, number>): Choice | undefined {
  let piece: PieceData | undefined = defence.pieces.find(({ tile }) => tile === idea[0]?.tile);
  let [cost, felt] = [0, 0];
  for (const order of idea) {
    const verdict = draft(w, order, piece);
    const liked = liking.get(order.verb);
    if (verdict.refusal || !liked) return undefined;
    piece = verdict.piece;
    cost += verdict.cost;
    felt += verdict.cost / liked;
  }
  return piece && { idea, cost, merit: gainOf(w, defence, idea[0].tile, piece) / Math.max(BOTHER, felt) };
}

function* think(w: World, rng: Rng, { seesLines = true, shuns = [], callsEarly = true }: Habits): Thoughts {
  const liking = new Map(VERBS.map((verb) => [verb, (1 + rng.spread(WHIM)) * Number(!shuns.includes(verb))]));
  while (!w.cleared) {
    yield* improve();
  }
  yield* send({ signals: [{ signal: 'continue' }] });
  while (true) yield* improve();

  function* improve(): Thoughts {
    const defence = survey(w, seesLines);
    const nextIdea = brainstorm(w, rng, defence);
    let best: Choice | undefined;
    for (let count = 1; count <= LOOKS_PER_CHOICE * IDEAS_PER_LOOK; count++) {
      const choice = weigh(w, defence, nextIdea(), liking);
      if (choice && choice.merit > (best?.merit ?? 0)) best = choice;
      if (count % IDEAS_PER_LOOK === 0) yield;
    }
    if (!best) return;
    const { cleared } = w;
    while (w.state.gold < best.cost) {
      if (w.cleared !== cleared) return;
      const isIdle = callsEarly && w.state.assaults.length === 0 && (secondsToWave(w) ?? 0) > 1;
      yield* isIdle ? send({ signals: [{ signal: 'call' }] }) : [undefined];
    }
    for (const order of best.idea) yield* give(order);
  }
}

export function skilled(habits: Habits = {}): Bot<typeof rules> {
  return (rng) => hands(SHARP, rng, (w) => think(w, rng, habits));
}
