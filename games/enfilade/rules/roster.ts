// What each wave is made of. The seed varies the shares, the order, the spacing and the roads.
import { SECOND } from 'tamaya';
import { CAR_GAP, CARS, FOES } from './foes.ts';
import { type Column, WAVES, type World } from './kit.ts';
import { mapOf } from './maps.ts';
import { BREEDS, type Breed, type FoeName } from './names.ts';

/** Every second wave brings a new enemy, alone. */
const MIXES: readonly (readonly Breed[])[] = [
  ['walker'],
  ['walker'],
  ['runner'],
  ['walker', 'runner'],
  ['swarm'],
  ['walker', 'runner', 'swarm'],
  ['ironclad'],
  ['ironclad', 'walker', 'runner'],
  ['bulwark'],
  ['bulwark', 'walker', 'swarm'],
  ['mender'],
  ['ironclad', 'mender', 'runner'],
  ['bulwark', 'mender', 'swarm'],
  ['walker', 'ironclad', 'bulwark', 'runner'],
];

/** Three scouts and then, late, the column that a new player builds for. */
const OPENING = [
  { foe: 'walker', count: 3, delay: 0, gap: 240 },
  { foe: 'walker', count: 10, delay: 880, gap: 39 },
] as const;

/** The longest column, and the pixels from one enemy to the next. */
const FILES: Readonly<Record<Breed, { most: number; spacing: number }>> = {
  walker: { most: 14, spacing: 25 },
  runner: { most: 14, spacing: 26 },
  swarm: { most: 20, spacing: 15 },
  ironclad: { most: 10, spacing: 32 },
  bulwark: { most: 6, spacing: 32 },
  mender: { most: 8, spacing: 28 },
};
export const BOSS_WARNING = 2 * SECOND;

/** Endless play brings the boss back every fifth wave. */
export function hasBoss(wave: number): boolean {
  return wave >= WAVES && wave % 5 === 0;
}

/** The breed that a wave is the first to bring. */
export function newcomerOf(wave: number): Breed | undefined {
  return BREEDS.find((breed) => MIXES.findIndex((mix) => mix.includes(breed)) === wave - 1);
}

function ticksApart(foe: FoeName, spacing: number): number {
  return Math.round(spacing / FOES[foe].kind.data.pace);
}

function bossColumns(w: World, road: number): Column[] {
  const { boss } = mapOf(w);
  const head = { count: 1, road, delay: BOSS_WARNING, gap: CAR_GAP };
  if (boss !== 'train') return [{ ...head, foe: boss }];
  return [
    { ...head, foe: 'engine' },
    { foe: 'car', count: CARS, road, delay: BOSS_WARNING + CAR_GAP, gap: CAR_GAP },
  ];
}

/** Shares a bounty out among some breeds, and cuts each one's number into even columns. */
function files(w: World, breeds: readonly Breed[], bounty: number): { foe: Breed; count: number }[] {
  const shares = breeds.map(() => w.rng.range(0.6, 1.4));
  const whole = shares.reduce((sum, share) => sum + share);
  return breeds.flatMap((foe, index) => {
    const count = Math.max(1, Math.round((bounty * shares[index]) / whole / FOES[foe].gold - 0.01));
    const columns = Math.ceil(count / FILES[foe].most);
    return Array.from({ length: columns }, (_, column) => ({ foe, count: Math.floor((count + column) / columns) }));
  });
}

/** The tick of its wave in which a column's last enemy enters. */
export function tailOf({ delay, count, gap }: Column): number {
  return delay + (count - 1) * gap;
}

export function muster(w: World, wave: number): Column[] {
  const roads = mapOf(w).roads.length;
  let road = w.rng.int(0, roads - 1);
  if (wave === 1) return OPENING.map((column, index) => ({ ...column, road: (road + index) % roads }));
  const columns = hasBoss(wave) ? bossColumns(w, road) : [];
  const bounty = columns.reduce((left, { foe, count }) => left - FOES[foe].gold * count, 40 + 10 * wave);
  const breeds = MIXES[wave - 1] ?? w.rng.shuffle(BREEDS).slice(0, wave === WAVES ? 2 : 3);
  for (const { foe, count } of w.rng.shuffle(files(w, breeds, bounty))) {
    const last = columns.at(-1);
    const pause = w.rng.int(70, 170);
    const gap = ticksApart(foe, FILES[foe].spacing * w.rng.range(0.95, 1.15));
    road = (road + 1) % roads;
    columns.push({ foe, count, road, gap, delay: last ? tailOf(last) + pause : 0 });
  }
  return columns;
}
