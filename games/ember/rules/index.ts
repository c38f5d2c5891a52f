// Ember: one turret, whose misses become mines.
import { Mistake, type Phase } from 'tamaya';
import { contacts, workDetonator } from './combat.ts';
import { DIFFICULTIES } from './difficulty.ts';
import { askToGoOn, direct } from './director.ts';
import { Turret } from './gun.ts';
import { CENTRE, FIELD, game, type World } from './kit.ts';
import { type Ranks, STOCK, TOP_RANK, UPGRADES } from './upgrades.ts';
import { WAVES } from './waves.ts';

/** Where a game of Ember begins. */
export interface Opening {
  /** The default is 1. From 16 on it is a wave of endless play. */
  wave?: number;
  /** The upgrades that the turret already has, each from 0 to 3. */
  ranks?: Partial<Ranks>;
}

function phaseOf(wave: number): Phase<World> {
  return { name: `wave-${wave}`, update: direct, until: ({ state }) => state.stage === 'done' };
}

/** The game from any wave on, for tests, pictures and benchmarks. */
export function emberFrom({ wave = 1, ranks = {} }: Opening = {}): ReturnType<typeof game> {
  if (!Number.isInteger(wave) || wave < 1) throw new Mistake(`the wave must be a whole number from 1, but is ${wave}`);
  for (const [name, rank] of Object.entries(ranks)) {
    const isRank = name in STOCK && Number.isInteger(rank) && rank >= 0 && rank <= TOP_RANK;
    if (!isRank)
      throw new Mistake(`there is no rank ${rank} of "${name}"; each of ${UPGRADES.join(', ')} has 0 to ${TOP_RANK}`);
  }
  return game({
    id: 'ember',
    field: FIELD,
    player: Turret,
    difficulties: Object.keys(DIFFICULTIES),
    setup(w) {
      w.spawn(Turret, CENTRE);
      w.state.wave = wave - 1;
      w.state.ranks = { ...STOCK, ...ranks };
      w.state.shields = DIFFICULTIES[w.difficulty].shields;
      w.state.fate = w.rng.int(0, 1e9);
    },
    update: workDetonator,
    contacts,
    phases: Array.from({ length: Math.max(1, WAVES.length - wave + 1) }, (_, i) => phaseOf(wave + i)),
    endless: { name: 'endless', enter: askToGoOn, update: direct },
  });
}

export default emberFrom();
