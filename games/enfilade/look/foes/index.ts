// Draws the enemies on their roads, and answers what happens to them.
import { bearing, type Cue, cos, type Point, polar, sin } from 'tamaya';
import { effects, type Fx, type LookBuilder, marks, type Pen, palette, shine, specks } from 'tamaya/browser';
import type { Place, Road } from 'tamaya/roads';
import { dirt } from '../../../art/ground/dirt.ts';
import { legs } from '../../../art/ground/legs.ts';
import { signs } from '../../../art/ground/signs.ts';
import { Aegis, Bosses, Car, Engine, FOES, type Foe, Foes, MEND_REACH, Sapper } from '../../rules/foes.ts';
import type { World } from '../../rules/kit.ts';
import { mapOf } from '../../rules/maps.ts';
import { isSheltered, speedOf } from '../../rules/march.ts';
import type { FoeName } from '../../rules/names.ts';
import { lagOf } from '../clock.ts';
import { flare } from '../flare.ts';
import { chargeOf } from '../pieces/jamming.ts';
import { aegis, aegisParts } from './aegis.ts';
import { ailments } from './ailments.ts';
import { chassis } from './chassis.ts';
import type { Machine, Pose } from './machine.ts';
import { sapper, sapperParts } from './sapper.ts';
import { car, engine, trainParts } from './train.ts';

const CENTRE: Point = { x: 0, y: 0 };
/** Small wrecks fade by themselves. As scars they would soon pave the road. */
const WRECK_TICKS = 600;

/** Every enemy's machine. */
export const MACHINES: Readonly<Record<FoeName, Machine>> = { ...chassis, engine, car, aegis, sapper };

/** A machine lies along a chord of its road, which rounds the corners. */
function placeOn(road: Road, along: number, size: number): Place {
  const { x, y } = road.at(along);
  return { x, y, angle: bearing(road.at(along - size), road.at(along + size)) };
}

/** A place as another sees it, when that one is at (0, 0) and faces right. */
function seenFrom(eye: Place, { x, y, angle }: Place): Place {
  const [dx, dy, c, s] = [x - eye.x, y - eye.y, cos(eye.angle), sin(eye.angle)];
  return { x: dx * c + dy * s, y: dy * c - dx * s, angle: angle - eye.angle };
}

function drawFoe(pen: Pen, foe: Foe, w: World): void {
  const { data, hp, maxHp, angle: heading } = foe;
  const machine = MACHINES[data.name];
  const road = mapOf(w).roads[data.road];
  const walked = Math.max(0, data.along - lagOf(pen, w) * speedOf(foe));
  const place = placeOn(road, walked, 0.6 * machine.size);
  const pose: Pose = {
    walked,
    act: data.act,
    actAge: pen.time - data.actAt,
    // A shield goes by the true heading, for that is what stops shells.
    shield: data.shield === undefined ? undefined : data.shield + heading - place.angle,
    charge: foe.kind === Sapper ? chargeOf(w) : 0,
    behind: (length) => seenFrom(place, placeOn(road, walked - length, 10)),
  };
  shine(pen, 2.1 * machine.size, { tint: palette.fire, alpha: 0.16, layer: 'scars' });
  pen.group({ angle: place.angle }, () => machine.draw(pen, pose));
  ailments.draw(pen, data, w.tick, machine.size);
  if (isSheltered(foe)) ailments.drawShelter(pen, machine.size);
  // A boss's hit points are on the gauge, but each part of the Train has its own.
  if (foe.kind === Aegis || foe.kind === Sapper) return;
  marks.health(pen, hp / maxHp, 1.4 * machine.size, { y: -machine.size - 4, scaleY: 0.85 });
}

function burst(fx: Fx, { size, plates }: Machine, angle: number): void {
  const lying = { life: WRECK_TICKS, layer: 'scars', fade: 0.5 } as const;
  fx.emit(specks.scorch, { ...lying, scale: size / 17, alpha: 0.28 });
  if (size < 10) {
    fx.emit(specks.fireball, { life: 14, scale: 0.35, grow: 1.8, tint: palette.fire });
    fx.emit(plates[1], { count: 2, life: 26, speed: [1, 2], drag: 0.06, spin: [-14, 14] });
    effects.sparks(fx, 4, 3.5);
    return;
  }
  flare(fx, 2.6 * size);
  const thrown = { life: [28, 44], speed: [1.2, 2.6], drag: 0.05, spin: [-12, 12], grow: 0.6, fade: 0.35 } as const;
  for (const plate of plates.slice(1)) fx.emit(plate, { ...thrown, offset: size / 3, tint: '#B9A9A6' });
  fx.emit(plates[0], { ...lying, rotation: [angle - 30, angle + 30], scale: 0.85, tint: '#565C80', alpha: 0.55 });
  if (size < 15) return;
  dirt.toss(fx, plates[1], fx.rng.range(0, 360), fx.rng.range(6, 16));
  fx.shake(size / 9);
}

function rupture(fx: Fx, machine: Machine, { angle }: Cue): void {
  const { size, plates } = machine;
  const draw = (pen: Pen): void =>
    pen.group({ angle }, () => machine.draw(pen, { walked: 0, act: 3, actAge: Infinity }));
  const bang = effects.rupture(fx, { size, plates, draw, scar: true });
  for (const [i, plate] of plates.entries()) dirt.toss(bang, plate, 137.5 * i, fx.rng.range(20, 50));
  dirt.smoulder(bang, 360);
}

/** Plates fly as a boss unfolds. The Aegis loses its shield at the last. */
function change(fx: Fx, { kind, value }: Cue): void {
  fx.freeze();
  fx.shake(5);
  effects.ring(fx, 120, palette.fire, 36);
  dirt.dust(fx, 90, 16);
  for (let i = 0; i < 4; i++) {
    const { x, y } = polar(CENTRE, 100 * i, kind === Engine ? 14 : 26);
    effects.explosion(fx.at(x, y).after(7 * i), { size: 10 });
  }
  if (kind !== Aegis || value !== 3) return;
  for (let i = 0; i < 5; i++) dirt.toss(fx, aegisParts.leaf, 72 * i, fx.rng.range(55, 85));
}

function mend(fx: Fx, { actorId }: Cue, w: World): void {
  effects.ring(fx, MEND_REACH, palette.green, 30);
  for (const foe of w.within(Foes, fx, MEND_REACH)) {
    if (foe.id === actorId || foe.hp >= foe.maxHp || FOES[foe.data.name].isBoss) continue;
    fx.play(36, (pen, progress) => {
      const place = { x: foe.x - fx.x + 7, y: foe.y - fx.y - 6 - 12 * progress };
      pen.group({ ...place, alpha: 3 * (1 - progress), tint: palette.green, layer: 'warnings' }, () => {
        signs.cross(pen, 0, 2.8, 1.8, {});
        shine(pen, 12, { alpha: 0.3 });
      });
    });
  }
}

export function showFoes(show: LookBuilder<World>): void {
  show.sprites(MACHINES, legs, ailments, trainParts, aegisParts, sapperParts);
  show.actor(Foes, drawFoe);
  for (const { kind } of Object.values(FOES)) {
    const machine = MACHINES[kind.data.name];
    const isFinale = Bosses.includes(kind) && kind !== Car;
    show.on('died', kind, (fx, cue) => (isFinale ? rupture(fx, machine, cue) : burst(fx, machine, cue.angle)));
  }
  show.on('act', change);
  show.on('healed', mend);
  show.on('halted', (fx) => effects.glint(fx, 22, palette.ivory));
}
