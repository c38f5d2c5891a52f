// Three cannons on moonlit terraces, above a sunken road that leads to a gate.
import { bearing, clamp, hypot, type Point } from 'tamaya';
import { bulletArt, effects, type Fx, look, marks, palette } from 'tamaya/browser';
import { cannon } from '../../art/ground/cannon.ts';
import { dirt } from '../../art/ground/dirt.ts';
import { gates } from '../../art/ground/gates.ts';
import { signs } from '../../art/ground/signs.ts';
import { terraces } from '../../art/ground/terraces.ts';
import { walker } from '../../art/ground/walker.ts';
import { drawHandling, frame } from './handling.ts';
import { ROAD, ROAD_WIDTH } from './road.ts';
import rules, { Cannon, MUZZLE_DROP, Shell, Walker } from './rules.ts';

const ENTRANCE: Point = { x: ROAD[0].x, y: 10 };
const EXIT: Point = { x: ROAD[ROAD.length - 1].x, y: 574 };

const scenery = terraces(rules.field, { corners: ROAD, width: ROAD_WIDTH });

function atExit(fx: Fx): Fx {
  return fx.at(EXIT.x - fx.x, EXIT.y - fx.y);
}

export default look(rules, (show) => {
  show.sprites(scenery, gates, cannon, walker, signs);
  show.scenery(scenery.draw);

  show.scenery((pen, { state }) => gates.drawPosts(pen, ENTRANCE, EXIT, state.lives));
  show.overlay((pen, { state }) => {
    pen.group(ENTRANCE, () => gates.drawLintel(pen));
    pen.group(EXIT, () => gates.drawCore(pen, state.lives, rules.state.lives));
  });
  show.on('leak', (fx) => gates.breach(atExit(fx)));
  show.on('lost', (fx) => gates.fall(atExit(fx)));
  show.on('won', (fx) => gates.celebrate(atExit(fx)));

  show.actor(Walker, (pen, { angle, age, data, hp, maxHp }) => {
    // Its drift lags behind its heading, which rounds the corners.
    const facing = hypot(pen.drift.x, pen.drift.y) > 0 ? bearing({ x: 0, y: 0 }, pen.drift) : angle;
    walker.draw(pen, Math.floor((maxHp - 6) / 5), facing, age * data.speed);
    marks.health(pen, hp / maxHp, 20, { y: -19 });
  });
  show.on('died', Walker, walker.explode);

  show.actor(Cannon, (pen, self, { tick }) => {
    const ticksToLand = Math.max(0, self.data.readyAt - tick);
    const lift = clamp(Math.min(ticksToLand / 12, hypot(pen.drift.x, pen.drift.y)), 0, 1);
    const isLoaded = ticksToLand === 0 && self.inFlight(Shell) === 0;
    cannon.draw(pen, { angle: self.angle, drop: MUZZLE_DROP, isLoaded, lift });
  });
  show.bullet(Shell, bulletArt.bolt(2.8, 46), { alpha: 0.9, pop: -0.9 });
  show.on('fired', (fx, { angle }) => cannon.fire(fx, angle));
  show.on('hit', (fx, { angle }) => {
    effects.impact(fx, angle);
    effects.ring(fx, 13, palette.cyan, 9);
  });

  show.overlay(drawHandling);
  show.pointer((pen) => pen.draw(signs.pointer));
  show.on('lift', (fx) => effects.ring(fx, 38, palette.ivory, 16));
  show.on('place', (fx, _cue, world) => {
    const flight = Math.max(...world.all(Cannon).map(({ data }) => data.readyAt)) - world.tick;
    fx.play(flight, (pen, progress) => frame(pen, { x: 0, y: 0 }, palette.cyan, 14 * (1 - progress)));
    dirt.dust(fx.at(0, MUZZLE_DROP / 3).after(flight), 46, 14);
    fx.after(flight).shake(2);
  });
  show.on('refused', (fx) => {
    fx.play(30, (pen, progress) => {
      const x = pen.calm ? 0 : 5 * (1 - progress) * Math.sin(20 * progress);
      signs.cross(pen, 0, 20, 4, { x, angle: 45, tint: palette.ring, alpha: 3 * (1 - progress), layer: 'warnings' });
    });
  });
});
