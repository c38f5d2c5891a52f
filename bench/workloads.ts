/** One way of playing a scene: a function exported by a module under `bench/`. */
export interface Entrant {
  readonly name: string;
  readonly module: string;
  readonly export: string;
  /** A game engine, and not a library with a loop written round it. */
  readonly isEngine?: boolean;
  /** It tests for overlap at the end of each tick, so fast shots pass through. */
  readonly tunnels?: boolean;
  /** Shown beside the row, but never its peer. */
  readonly isAside?: boolean;
}

export interface Workload {
  readonly name: string;
  readonly scene: string;
  readonly sizes: readonly number[];
  readonly ours: Entrant;
  readonly peers: readonly Entrant[];
}

const tamaya = (module: string, name: string): Entrant => ({
  name: 'Tamaya',
  module: `ours/${module}.ts`,
  export: name,
});
const library = (name: string, entry: string, more: Partial<Entrant> = {}): Entrant => ({
  name,
  module: `peers/${name.split(' ')[0].toLowerCase()}.ts`,
  export: entry,
  ...more,
});
const engines = (entry: string, more: Partial<Entrant> = {}): Entrant[] =>
  ['LittleJS', 'Phaser'].map((name) => library(name, entry, { isEngine: true, ...more }));

const CURTAIN = { sizes: [2000, 20_000, 200_000], ours: tamaya('simulation', 'curtain') };
const HOMING = {
  sizes: [2000],
  ours: tamaya('simulation', 'swarm'),
  peers: [library('kdbush', 'homing'), library('flatbush', 'homing'), ...engines('swarm')],
};

export const SWARM: Workload = {
  name: 'swarm',
  scene: 'swarm',
  sizes: [100, 2000, 20_000],
  ours: tamaya('simulation', 'swarm'),
  peers: [
    library('kdbush', 'swarm'),
    library('flatbush', 'swarm'),
    library('bitECS swept', 'sweptSwarm'),
    library('bitECS', 'swarm', { tunnels: true }),
    ...engines('swarm', { tunnels: true }),
  ],
};

export const WORKLOADS: readonly Workload[] = [
  { name: 'curtain', scene: 'curtain', ...CURTAIN, peers: [library('bitECS', 'curtain'), ...engines('curtain')] },
  {
    name: 'curve',
    scene: 'curve',
    ...CURTAIN,
    peers: [
      library('bitECS', 'curve'),
      library('bitECS with our rotation', 'curveByRotation', { isAside: true }),
      ...engines('curtain'),
    ],
  },
  SWARM,
  { name: 'homing', scene: 'homing', ...HOMING },
  { name: 'homing-band', scene: 'homing-band', ...HOMING },
  {
    name: 'draw',
    scene: 'curtain',
    sizes: [2000, 100_000],
    ours: tamaya('draw', 'draw'),
    peers: [library('Pixi ParticleContainer', 'draw'), library('Phaser SpriteGPULayer', 'draw', { isEngine: true })],
  },
];

/** A variation that real games have, timed beside the plain workload that it varies. */
export interface Mix {
  readonly title: string;
  readonly scene: string;
  readonly size: number;
  readonly mixed: Entrant;
  readonly plain: Entrant;
}

const mix = (title: string, scene: string, size: number, entry: string): Mix => ({
  title,
  scene,
  size,
  mixed: tamaya('mixes', entry),
  plain: tamaya('simulation', scene === 'swarm' ? 'swarm' : 'curtain'),
});

export const MIXES: readonly Mix[] = [
  mix('50 kinds of bullet', 'curtain', 20_000, 'manyKinds'),
  mix('six steps on each bullet', 'curve', 20_000, 'manySteps'),
  mix('all targets in one cell', 'swarm', 2000, 'oneCell'),
  mix('one huge target among small', 'swarm', 2000, 'oneGiant'),
  mix('a tick that fires them all', 'curtain', 10_000, 'fireBurst'),
  mix('a tick that cancels them all', 'curtain', 10_000, 'cancelBurst'),
];
