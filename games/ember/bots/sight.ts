// What a player can tell from the screen, as plain notes.
import { type ActorKind, bearing, distance, type Point, polar, wrapAngle } from 'tamaya';
import { Jewel } from '../rules/bosses/crown.ts';
import { Hive, isShielded } from '../rules/bosses/hive.ts';
import { Mortar } from '../rules/enemies.ts';
import type { Foe } from '../rules/foe.ts';
import { Ember } from '../rules/gun.ts';
import { CENTRE, type World } from '../rules/kit.ts';
import { FOES } from '../rules/roster.ts';
import type { Ranks } from '../rules/upgrades.ts';

/** An enemy, with its place and motion as the turret sees them. */
export interface Sighting extends Point {
  readonly id: number;
  readonly kind: ActorKind;
  readonly radius: number;
  readonly range: number;
  readonly bearing: number;
  /** Pixels a tick towards the turret, and degrees a tick round it. */
  readonly closing: number;
  readonly circling: number;
  /** As its armour shows it: to the next quarter. */
  readonly hp: number;
  /** The share of a round's damage that would get through now. */
  readonly exposure: number;
  /** It would set off an ember in its way. */
  readonly treads: boolean;
  /** It stands and threatens: a Mortar that has dug in, or a boss that has marked its line. */
  readonly isPoised: boolean;
}

export interface Mine extends Point {
  readonly armsIn: number;
  readonly diesIn: number;
}

export interface View {
  readonly foes: readonly Sighting[];
  readonly mines: readonly Mine[];
  readonly ranks: Ranks;
  readonly canDetonate: boolean;
}

function sighting(foe: Foe, isCovered: boolean, isSweeping: boolean): Sighting {
  const { id, kind, x, y, vx, vy, hp, maxHp, data } = foe;
  const next = { x: x + vx, y: y + vy };
  const [range, from] = [distance(CENTRE, foe), bearing(CENTRE, foe)];
  return {
    id,
    kind,
    x,
    y,
    radius: kind.shape.radius,
    range,
    bearing: from,
    closing: range - distance(CENTRE, next),
    circling: wrapAngle(bearing(CENTRE, next) - from),
    hp: (Math.ceil((4 * hp) / maxHp) * maxHp) / 4,
    exposure: isCovered ? 0 : data.exposure,
    treads: !data.flies && !isSweeping,
    isPoised: vx === 0 && vy === 0 && (data.isCharging || kind === Mortar),
  };
}

export function look(w: World): View {
  const hive = w.find(Hive);
  const isSweeping = w.find(Jewel)?.data.isSweeping ?? false;
  const foes: Sighting[] = [];
  const mines: Mine[] = [];
  w.each(FOES, (foe) => {
    if (!w.contains(foe)) return;
    foes.push(sighting(foe, foe === hive && isShielded(hive, CENTRE), isSweeping && foe.is(Jewel)));
  });
  w.each(Ember, ({ x, y, age, data }) => mines.push({ x, y, armsIn: data.arming - age, diesIn: data.life - age }));
  return { foes, mines, ranks: { ...w.state.ranks }, canDetonate: w.state.recharge === 0 };
}

/** Where an enemy will be if it keeps on as it is going. */
export function ahead({ range, bearing, closing, circling }: Sighting, ticks: number): Point {
  return polar(CENTRE, bearing + circling * ticks, Math.max(0, range - closing * ticks));
}
