// Three cannons on moonlit terraces, above a sunken road that leads to a gate.
import { bearing, clamp, hypot, type Point } from 'tamaya';
import { bulletArt, effects, look, marks, palette } from 'tamaya/browser';
import { cannon } from '../../art/ground/cannon.ts';
import { gates } from '../../art/ground/gates.ts';
import { signs } from '../../art/ground/signs.ts';
import { terraces } from '../../art/ground/terraces.ts';
import { walker } from '../../art/ground/walker.ts';
import { handling } from './handling.ts';
import { ROAD, ROAD_WIDTH } from './road.ts';
import rules, { Cannon, MUZZLE_DROP, Shell, Walker } from './rules.ts';

const ENTRANCE: Point = { x: ROAD[0].x, y: 10 };
/** Walkers leak out of sight, so their effects are moved to the gate. */
const EXIT: Point = { x: ROAD[ROAD.length - 1].x, y: 574 };

const scenery = terraces(rules.field, { corners: ROAD, width: ROAD_WIDTH });

/** Waves have from 7 to 25 hit points, and every 5 more look heavier. */
function rankOf(maxHp: number): number {
  return Math.max(0, Math.floor((maxHp - 6) / 5));
}

export default look(rules, (show) => {
  show.sprites(scenery, gates, cannon, walker, signs);
  show.scenery(scenery.draw);

  // Walkers pass between the posts, and under the lintel and the core.
  show.scenery((pen, { state }) => gates.drawPosts(pen, ENTRANCE, EXIT, state.lives));
  show.overlay((pen, { state }) => {
    pen.group(ENTRANCE, () => gates.drawLintel(pen));
    pen.group(EXIT, () => gates.drawCore(pen, state.lives, rules.state.lives));
  });
  show.on('leak', (fx) => gates.breach(fx.to(EXIT)));
  show.on('lost', (fx) => gates.fall(fx.to(EXIT)));
  show.on('won', (fx) => gates.celebrate(fx.to(EXIT)));

  show.actor(Walker, (pen, { angle, age, data, hp, maxHp }) => {
    // Its drift lags behind its heading, which rounds the corners.
    const facing = hypot(pen.drift.x, pen.drift.y) > 0 ? bearing({ x: 0, y: 0 }, pen.drift) : angle;
    walker.draw(pen, rankOf(maxHp), facing, age * data.speed);
    marks.health(pen, hp / maxHp, 20, { y: -19 });
  });
  show.on('died', Walker, walker.explode);

  show.actor(Cannon, (pen, self, { tick }) => {
    const ticksToLand = Math.max(0, self.data.readyAt - tick);
    // It folds up as it gathers speed, and unfolds just before it lands.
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

  show.overlay(handling.draw);
  show.pointer((pen) => pen.draw(signs.pointer));
  show.on('lift', handling.lift);
  show.on('place', handling.place);
  show.on('refused', handling.refuse);
});
