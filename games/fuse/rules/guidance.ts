// What bullets' steps cannot say: beams that follow their shooter, lasers that leave a tail, and orbits.
import { type Actor, type Bullet, bearing, distance, type Point, polar } from 'tamaya';
import { BEAMS, Captive, RingDust, TAILS } from './cast/index.ts';
import { rimOf } from './gunnery.ts';
import type { World } from './kit.ts';

function swingBeam(beam: Bullet<{ turn: number }>): void {
  const { owner } = beam;
  if (!owner) {
    beam.remove();
    return;
  }
  beam.angle += beam.data.turn;
  const { x, y } = polar(owner, beam.angle, rimOf(owner) + beam.kind.shape.reach);
  beam.warp(x, y);
}

/** Sends a bullet to its next place round its shooter: `degrees` further on, and `grow` further out. */
function circle(bullet: Bullet, shooter: Actor, degrees: number, grow: number): void {
  const lastCentre: Point = { x: shooter.x - shooter.velocity.x, y: shooter.y - shooter.velocity.y };
  const next = polar(shooter, bearing(lastCentre, bullet) + degrees, distance(lastCentre, bullet) + grow);
  bullet.angle = bearing(bullet, next);
  bullet.speed = distance(bullet, next);
}

export function guideBullets(w: World): void {
  w.each(BEAMS, swingBeam);
  if (w.tick % 2 === 0) {
    for (const { head, tail } of TAILS) w.each(head, (tip) => tip.fire(tail, { data: { firedAt: tip.data.firedAt } }));
  }
  w.each([RingDust.rose, RingDust.violet], (dust) => {
    if (dust.owner && dust.age <= 60) circle(dust, dust.owner, dust.kind === RingDust.rose ? 7 : -7, 0.3);
  });
  w.each([Captive.rose, Captive.violet], (star) => {
    if (star.owner) circle(star, star.owner, star.kind === Captive.rose ? 0.2 : -0.2, star.age <= 170 ? 1.6 : -0.8);
  });
}
