// Fuse: a bullet-hell shooter in which every pattern can be set alight.
import type { Phase } from 'tamaya';
import { ATTACKS } from './attacks/index.ts';
import { FULL_POWER, HOME, Ship } from './cast/index.ts';
import { contacts } from './contacts.ts';
import { SETTINGS } from './difficulty.ts';
import { arrival, attackPhase, fall } from './duel.ts';
import { ending } from './ending.ts';
import { fuse, HEIGHT, WIDTH, type World } from './kit.ts';
import { updateShip } from './pilot.ts';
import { STAGES } from './programme.ts';
import { spreadFire } from './spark.ts';
import { wavesPhase } from './stages/index.ts';

export * from './cast/index.ts';
export { FAIR_WARNING } from './contacts.ts';
export * from './difficulty.ts';
export { ATTACK_TIME, CLEAN_BONUS, type Duel, duelOf, OPENING, SURVIVAL_TIME } from './duel.ts';
export { ENDING_TIME } from './ending.ts';
export { CEASEFIRE } from './gunnery.ts';
export * from './kit.ts';
export { DOWN_TIME, RESPAWN_SHELTER } from './pilot.ts';
export * from './programme.ts';
export { EXTRA_LIVES, itemWorth, MULTIPLIER_LASTS, TOP_MULTIPLIER } from './score.ts';
export { SPARK_RADIUS, SPARK_SHELTER } from './spark.ts';

const phases = [
  ...STAGES.flatMap((stage) => [
    wavesPhase(stage),
    arrival(stage),
    ...ATTACKS.filter(({ name }) => stage.attacks.includes(name)).map((attack) => attackPhase(stage, attack)),
    fall(stage),
  ]),
  ending,
];

function update(w: World): void {
  const { state } = w;
  if (w.phase.age === 1) {
    state.clock = 0;
    state.clean = true;
    state.killedAt = w.tick;
  }
  if (state.ship !== 'out') state.clock++;
  if (w.tick >= state.multiplierUntil) state.multiplier = 1;
  updateShip(w);
  spreadFire(w);
}

function gameOf(id: string, played: readonly Phase<World>[], power: number): ReturnType<typeof fuse.game> {
  return fuse.game({
    id,
    field: [WIDTH, HEIGHT],
    player: Ship,
    difficulties: Object.keys(SETTINGS),
    setup(w) {
      w.spawn(Ship, HOME);
      w.state.power = power;
    },
    update,
    contacts,
    phases: played,
  });
}

/** A game of one of `BOSS_PHASES`, or of one stage's waves, with the ship at home and at full power. */
export function phaseAlone(name: string): ReturnType<typeof fuse.game> {
  const phase = phases.find((each) => each.name === name);
  if (!phase) throw new RangeError(`Fuse has no phase named "${name}"`);
  return gameOf(`fuse-${name}`, [phase], FULL_POWER);
}

export default gameOf('fuse', phases, 0);
