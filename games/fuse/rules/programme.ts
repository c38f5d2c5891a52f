// The order of play by name, and how to tell from a world where in it the player is.
import type { ActorKind } from 'tamaya';
import { type BossData, Lighthouse, Orrery, Pendulum, Weaver } from './cast/index.ts';
import type { World } from './kit.ts';

export interface Stage {
  /** From 1. */
  number: number;
  name: string;
  boss: ActorKind<BossData>;
  attacks: readonly string[];
}

export const STAGES: readonly Stage[] = [
  { number: 1, name: 'cloud-sea', boss: Pendulum, attacks: ['escapement', 'three-bells', 'long-chain'] },
  { number: 2, name: 'viaducts', boss: Weaver, attacks: ['warp-and-weft', 'two-shuttles', 'dropped-stitch'] },
  { number: 3, name: 'storm', boss: Lighthouse, attacks: ['night-watch', 'breakwater', 'rising-tide', 'maelstrom'] },
  {
    number: 4,
    name: 'orbit',
    boss: Orrery,
    attacks: ['ringed-planets', 'meteor-rain', 'comet-tail', 'event-horizon', 'chrysanthemum'],
  },
];

/** One phase of the game. */
export interface Scene {
  name: string;
  stage: Stage;
  part: 'waves' | 'arrival' | 'attack' | 'fall' | 'ending';
}

export const SCENES: readonly Scene[] = [
  ...STAGES.flatMap((stage): Scene[] => [
    { name: stage.name, stage, part: 'waves' },
    { name: `${stage.boss.name}-arrives`, stage, part: 'arrival' },
    ...stage.attacks.map((name): Scene => ({ name, stage, part: 'attack' })),
    { name: `${stage.boss.name}-falls`, stage, part: 'fall' },
  ]),
  { name: 'ending', stage: STAGES[3], part: 'ending' },
];

export const BOSS_PHASES = STAGES.flatMap(({ attacks }) => attacks);

export function sceneOf(w: World): Scene {
  return SCENES.find(({ name }) => name === w.phase.name) ?? SCENES[0];
}
