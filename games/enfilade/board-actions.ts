// The board's buttons. Costs, refusals and previews all come from the rules' own verdicts.
import type { ActionFace, AimedAction, BoardAction, Order as Offer, Showing, Tile } from 'tamaya/browser';
import { factsOf } from './board-facts.ts';
import { guides } from './look/guides.ts';
import { icons } from './look/icons.ts';
import { centreOf, tileAt } from './rules/grid.ts';
import type rules from './rules/index.ts';
import type { Order, World } from './rules/kit.ts';
import { MODES, PIECE_NAMES, type PieceName, type Verb } from './rules/names.ts';
import { Cannon, Frost, PIECES, type Piece, TILTS } from './rules/pieces.ts';
import { type Plan, planFor, planOf } from './rules/preview.ts';
import { judge, priceOf } from './rules/verdicts.ts';
import { REFUSAL_WORDS, TARGETING, TURN_BACK, VERB_WORDS } from './words.ts';

type Rules = typeof rules;

/** Every order that is obeyed renews the walls, so they stand for the whole layout. */
const plans = new WeakMap<object, Map<string, Plan | undefined>>();

function remembered(w: World, key: string, make: () => Plan | undefined): Plan | undefined {
  const known = plans.get(w.state.walls) ?? new Map<string, Plan | undefined>();
  plans.set(w.state.walls, known);
  if (!known.has(key)) known.set(key, make());
  return known.get(key);
}

export function standingPlan(w: World, piece: Piece): Plan | undefined {
  return remembered(w, `${piece.data.tile}`, () => planFor(w, piece));
}

export function showing(w: World, plan: Plan | undefined, now?: Plan): Showing {
  return plan ? { facts: factsOf(plan, now), preview: (pen) => guides.preview(pen, w, plan) } : {};
}

function offer(w: World, order: Order, piece?: Piece): Offer<Rules> {
  const { refusal } = judge(w, order);
  const plan = remembered(w, `${order.tile} ${order.verb} ${order.to}`, () => planOf(w, order));
  return {
    ...showing(w, plan && { ...plan, refusal }, piece && standingPlan(w, piece)),
    input: { orders: [order] },
    refusal: refusal && REFUSAL_WORDS[refusal],
  };
}

function face(verb: Verb): ActionFace {
  return { name: verb, icon: icons[verb], ...VERB_WORDS[verb] };
}

const numbered = ({ column, row }: Tile): number => tileAt(column, row);

/** A new mirror faces the nearest gun of its row or column, and otherwise lies across the corner. */
function firstTilt(w: World, tile: number): number {
  const at = centreOf(tile);
  const gun = w.within([Cannon, Frost], at, Infinity).find(({ x, y }) => x === at.x || y === at.y);
  return gun ? (gun.y === at.y ? TILTS / 2 : 0) : TILTS / 4;
}

function building(w: World, verb: PieceName): AimedAction<Rules> {
  const cost = priceOf(w, verb);
  return {
    ...face(verb),
    cost,
    refusal: cost > w.state.gold ? REFUSAL_WORDS.gold : undefined,
    at(place) {
      const tile = numbered(place);
      return offer(w, { verb, tile, to: verb === 'mirror' ? firstTilt(w, tile) : 0 });
    },
  };
}

export function palette(w: World): AimedAction<Rules>[] {
  return PIECE_NAMES.map((name) => building(w, name));
}

export function actionsOf(w: World, piece: Piece): BoardAction<Rules>[] {
  const { name, tile, level, mode, tilt, footing, rangefinder } = piece.data;
  const plain = (verb: Verb, to = 0): ActionFace & Offer<Rules> => {
    const order = { verb, tile, to };
    return { ...face(verb), ...offer(w, order, piece), cost: judge(w, order).cost || undefined, isOn: verb === mode };
  };
  const aimed = (verb: Verb): AimedAction<Rules> => ({
    ...face(verb),
    isOn: verb === mode,
    at: (place) => offer(w, { verb, tile, to: numbered(place) }, piece),
  });

  if (footing === 'fixed') return [];
  if (name === 'backstop') return [plain('sell')];
  if (name === 'mirror') {
    const back = { ...plain('turn', (tilt + TILTS - 1) % TILTS), ...TURN_BACK, name: 'turn-back' };
    return [plain('turn', (tilt + 1) % TILTS), back, plain('sell')];
  }
  const growth: readonly Verb[] = [['upgrade'] as const, PIECES[name].branches, []][level - 1];
  const modes = MODES.filter((each) => each !== 'lock').map((each) => plain(each));
  return [
    ...growth.map((verb) => plain(verb)),
    ...(rangefinder ? [] : [plain('rangefinder')]),
    { name: 'targeting', icon: icons[mode], ...TARGETING, options: modes },
    aimed('lock'),
    ...(footing === 'movable' ? [aimed('move')] : []),
    plain('sell'),
  ];
}
