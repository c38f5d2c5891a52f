import { type Board, both, type Forecast, type Inspection } from 'tamaya/browser';
import { actionsOf, palette, showing, standingPlan } from './board-actions.ts';
import { census, comingFacts, foeFacts } from './board-facts.ts';
import { iconOf, icons } from './look/icons.ts';
import { Foes } from './rules/foes.ts';
import { centreOf, TILE, tileAt } from './rules/grid.ts';
import type rules from './rules/index.ts';
import { WAVES, type World } from './rules/kit.ts';
import { mapOf } from './rules/maps.ts';
import { REFUSALS } from './rules/names.ts';
import type { Piece } from './rules/pieces.ts';
import { pieceAt } from './rules/verdicts.ts';
import { secondsToWave } from './rules/waves.ts';
import { CALL, FOE_WORDS, introduce, REFUSAL_WORDS, ROCK, VERB_WORDS, waveName } from './words.ts';

type Rules = typeof rules;

function isAnotherComing({ state, cleared }: World): boolean {
  return cleared ? state.finishAt === Infinity : state.wave < WAVES;
}

function inspectPiece(w: World, piece: Piece): Inspection<Rules> {
  const { name, branch, level, dealt, footing } = piece.data;
  const { label, text } = VERB_WORDS[branch ?? name];
  const { facts = [], preview } = showing(w, standingPlan(w, piece));
  const record = dealt > 0 ? [{ label: both('Dealt', '戦果'), value: Math.round(dealt) }] : [];
  return {
    title: level === 2 ? both(`${label.en} II`, `${label.ja}・改`) : label,
    icon: iconOf(piece.data),
    text: footing === 'fixed' ? REFUSAL_WORDS.fixed : text,
    facts: [...facts, ...record],
    preview,
    actions: actionsOf(w, piece),
  };
}

/** The road tells of the enemy that is on it, or else of those that come next. */
function inspectRoad(w: World, tile: number): Inspection<Rules> | undefined {
  const foe = w.nearest(Foes, centreOf(tile), TILE);
  if (foe) {
    const { label, text } = FOE_WORDS[foe.data.name];
    return { title: label, text, icon: icons[foe.data.name], facts: foeFacts(foe) };
  }
  if (!isAnotherComing(w)) return undefined;
  return {
    title: waveName(w.state.wave + 1),
    text: introduce(FOE_WORDS[w.state.coming[0].foe]),
    facts: comingFacts(w),
  };
}

function forecast(w: World): Forecast<Rules> | undefined {
  if (!isAnotherComing(w)) return undefined;
  const secondsLeft = secondsToWave(w);
  return {
    title: waveName(w.state.wave + 1),
    groups: census(w.state.coming).map(([foe, count]) => ({ label: FOE_WORDS[foe].label, icon: icons[foe], count })),
    secondsLeft,
    call: {
      name: 'call',
      icon: icons.wave,
      ...CALL,
      cost: secondsLeft ? -secondsLeft : undefined,
      facts: comingFacts(w),
      refusal: secondsLeft === undefined ? REFUSAL_WORDS.early : undefined,
      input: { signals: [{ signal: 'call' }] },
    },
  };
}

export const board: Board<Rules> = {
  tile: TILE,
  palette,
  inspect(w, { column, row }) {
    const tile = tileAt(column, row);
    const piece = pieceAt(w, tile);
    if (piece) return inspectPiece(w, piece);
    if (mapOf(w).rocks.includes(tile)) return { title: ROCK.label, text: ROCK.text };
    return mapOf(w).paved.has(tile) ? inspectRoad(w, tile) : undefined;
  },
  forecast,
  refused: ({ name, value }) => (name === 'refused' ? REFUSAL_WORDS[REFUSALS[value]] : undefined),
};
