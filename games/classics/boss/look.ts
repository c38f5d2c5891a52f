import { clamp, DOWN, sin, type WorldOf } from 'tamaya';
import { bulletArt, effects, enamel, type Fx, look, outline, type Pen, paint, palette, sprite } from 'tamaya/browser';
import { crash, drawFighter, drawJet, fighterParts, showCulprit } from '../../art/fighter.ts';
import { celebrate } from '../../art/fireworks.ts';
import { destroyMoth, drawMoth, shedArmour } from './moth.ts';
import * as mothParts from './moth-parts.ts';
import rules, {
  Boss,
  Diver,
  Drifter,
  FULL_POWER,
  isDown,
  Needle,
  OPTIONS,
  Orb,
  Pellet,
  PointItem,
  PowerItem,
  Scout,
  Seeker,
  Ship,
  Shot,
} from './rules.ts';
import { drawScenery, scenerySprites } from './scenery.ts';
import { drawDiver, drawDrifter, drawScout, plates, squadronSprites } from './squadron.ts';

const WIND = { x: 0, y: 0.6 };

const hazards = [
  { kind: Orb, art: bulletArt.ring(Orb.shape.radius), spin: 3 },
  { kind: Pellet, art: bulletArt.orb(Pellet.shape.radius), spin: 0 },
  { kind: Needle, art: bulletArt.needle(Needle.shape.radius), spin: 0 },
];

const wrecks = [
  { kind: Scout, plates: plates.scout },
  { kind: Diver, plates: plates.diver },
  { kind: Drifter, plates: plates.drifter },
];

const option = sprite(
  20,
  22,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => paint.plate(ctx, [3, -9, 7.5, -1, 6.5, 8, 2, 4], enamel.ivory, { bevel: 0.9 }));
    paint.plate(ctx, outline.mirrorX([0, -7, 3.4, 0, 2, 7]), enamel.cyan, { bevel: 1.3 });
  },
  { shadow: 14 },
);

const chevron = sprite(44, 26, (ctx) => paint.fill(ctx, outline.mirrorX([0, 2, 20, -11, 20, -2, 0, 11]), palette.ring));

function drawShip(pen: Pen, w: WorldOf<typeof rules>): void {
  if (w.outcome === 'lost') return;
  const deployed = 1 - Math.max(0, 1 - pen.since('power-up') / 20) ** 3;
  for (const { x, y } of w.state.power === FULL_POWER ? OPTIONS : []) {
    pen.group(
      { x: x * deployed - pen.drift.x, y: y * deployed + sin(6 * pen.time + x), angle: 3 * pen.drift.x },
      () => {
        drawJet(pen, 0, 6, 0.45);
        pen.draw(option, { alpha: isDown(w) ? 0.5 : 1 });
      },
    );
  }
  drawFighter(pen, Ship.shape.radius, isDown(w));
}

/** Arrows run down the path on which the boss will come. */
function warn(fx: Fx): void {
  fx.at(0, -fx.y).play(120, (pen, progress) => {
    pen.group({ layer: 'warnings', alpha: 8 * Math.min(progress, 1 - progress) }, () => {
      for (let i = 0; i < 4; i++) {
        pen.draw(chevron, { y: 24 + 22 * i, alpha: 0.5 + (pen.flashes ? 0.4 * sin(1080 * progress - 60 * i) : 0) });
      }
      pen.circle(Boss.shape.radius + 60 * (1 - progress) ** 3, { y: 80, stroke: 1.5, tint: palette.ring, alpha: 0.6 });
    });
  });
}

export default look(rules, (show) => {
  show.sprites(scenerySprites, fighterParts, squadronSprites, mothParts, option, chevron);
  show.scenery(drawScenery);

  show.actor(Ship, (pen, _ship, w) => drawShip(pen, w));
  show.actor(Scout, (pen, scout, w) => drawScout(pen, scout, w.one(Ship)));
  show.actor(Diver, drawDiver);
  show.actor(Drifter, drawDrifter);
  show.actor(Boss, (pen, boss, w) => {
    const { index, age } = w.phase;
    // The shield is whole for as long as the boss is immune, which is 45 ticks, and then melts.
    const shield = w.state.bossImmune ? 1 : clamp((54 - age) / 8, 0, 1);
    drawMoth(pen, { breaks: index - 1, age, gaze: boss.angleTo(w.one(Ship)), shield });
  });

  show.bullet(Shot, bulletArt.bolt(2.3, 34));
  show.bullet(Seeker, bulletArt.bolt(1.8, 40, '#4FB4FF'));
  show.bullet(PointItem, bulletArt.diamond());
  show.bullet(PowerItem, bulletArt.chevron());
  for (const { kind, art, spin } of hazards) {
    show.bullet(kind, art, { spin, pop: -0.4 });
    show.on('hit', kind, (fx, { angle }) => showCulprit(fx, art, angle));
  }

  for (const { kind, plates } of wrecks) {
    show.on('died', kind, (fx) => {
      effects.explosion(fx, { size: 16, plates, wind: WIND });
      fx.shake(1.2);
    });
  }
  show.on('hit', [Shot, Seeker], (fx, { angle }) => effects.impact(fx, angle, palette.cyan));
  show.on('hit', PowerItem, (fx) => effects.glint(fx, 16, palette.green));
  show.on('grazed', (fx) => {
    effects.glint(fx, 11, palette.ivory);
    effects.sparks(fx, 5, 4, palette.cyan);
    effects.ring(fx, 14, palette.cyan);
  });
  show.on('power-up', (fx) => {
    for (const delay of [0, 6]) effects.ring(fx.after(delay), 60, palette.green, 24);
    effects.sparks(fx, 16, 6, palette.green);
  });
  show.on('deflected', (fx) => effects.sparks(fx, 3, 5, palette.ivory, DOWN));
  show.on('warning', warn);
  show.on('crash', crash);
  // The last crash has already blown the ship up.
  show.on('lost', () => {});
  show.on('won', celebrate);
  show.on('break', (fx, _cue, w) => shedArmour(fx, w.phase.index - 1));
  show.on('died', Boss, destroyMoth);
});
