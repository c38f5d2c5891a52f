// Runs in the page: a stage that is stepped by hand, and ways to read its picture.
import { bullet, kit, pointer, start } from 'tamaya';
import { pilot, play } from 'tamaya/bots';
import { createStage, look, sprite } from 'tamaya/browser';
import { bots as bossBots } from '../../../games/classics/boss/bots.ts';
import bossLook from '../../../games/classics/boss/look.ts';
import boss from '../../../games/classics/boss/rules.ts';
import { bots as cannonsBots } from '../../../games/classics/cannons/bots.ts';
import cannonsLook from '../../../games/classics/cannons/look.ts';
import cannons from '../../../games/classics/cannons/rules.ts';
import { bots as circlesBots } from '../../../games/classics/circles/bots.ts';
import circlesLook from '../../../games/classics/circles/look.ts';
import circles from '../../../games/classics/circles/rules.ts';
import { bots as gunBots } from '../../../games/classics/machine-gun/bots.ts';
import gunLook from '../../../games/classics/machine-gun/look.ts';
import gun from '../../../games/classics/machine-gun/rules.ts';

export { beam, laser, turn } from 'tamaya';
export { actorOf, animation, createStage, NoWebGLError, sheet } from 'tamaya/browser';
export { png } from './own-files.ts';
export { bullet, look, play, pointer, sprite };
export const { actor, touch } = kit();

export const classics = {
  boss: { rules: boss, look: bossLook, bot: bossBots.skilled },
  circles: { rules: circles, look: circlesLook, bot: circlesBots.skilled },
  'machine-gun': { rules: gun, look: gunLook, bot: gunBots.skilled },
  cannons: { rules: cannons, look: cannonsLook, bot: cannonsBots.skilled },
};

export const [RED, GREEN, BLUE] = ['#FF0000', '#00FF00', '#0000FF'];

export function block(colour, width = 8, height = width) {
  return sprite(width, height, (ctx) => {
    ctx.fillStyle = colour;
    ctx.fillRect(-width, -height, 2 * width, 2 * height);
  });
}

class Picture {
  constructor(canvas, zoom) {
    const { width, height } = canvas;
    const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    ctx.drawImage(canvas, 0, 0);
    Object.assign(this, { width, zoom, data: ctx.getImageData(0, 0, width, height).data });
  }

  /** The channels at a place in the field. */
  at(x, y) {
    const at = 4 * (Math.floor(y * this.zoom) * this.width + Math.floor(x * this.zoom));
    return [...this.data.slice(at, at + 3)];
  }

  /** The centre and size, in field pixels, of all that is near a colour, or null. */
  find(colour) {
    const wanted = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let at = 0; at < this.data.length / 4; at++) {
      if (wanted.some((value, channel) => Math.abs(this.data[4 * at + channel] - value) > 70)) continue;
      const [x, y] = [at % this.width, Math.floor(at / this.width)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
    if (right < 0) return null;
    const sizes = [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top];
    const [x, y, width, height] = sizes.map((size) => Math.round(size / this.zoom));
    return { x, y, width, height };
  }

  share(isCounted) {
    let count = 0;
    for (let at = 0; at < this.data.length; at += 4) if (isCounted(this.data.subarray(at, at + 3), at)) count++;
    return (4 * count) / this.data.length;
  }

  /** The share of pixels that are not the same in another picture. */
  differs(other) {
    return this.share((pixel, at) => pixel.some((value, channel) => value !== other.data[at + channel]));
  }
}

/** Puts a game on a new stage. */
export async function mount(rules, gameLook, { zoom = 1, bot, ...options } = {}) {
  const stage = await createStage(options);
  const run = start(rules);
  const input = bot ? pilot(run, bot) : () => ({});
  stage.show(rules, gameLook);
  stage.resize(...rules.field, zoom);
  return {
    stage,
    run,
    /** Returns the hit-stop that the last tick asked for. */
    step(ticks = 1) {
      let freeze = 0;
      for (let tick = 0; tick < ticks; tick++) {
        const cues = [];
        if (run.world.outcome) {
          stage.idleTick(run);
        } else {
          run.step(input(), cues);
          freeze = stage.afterTick(run, cues);
        }
      }
      return freeze;
    },
    read: () => new Picture(stage.canvas, stage.canvas.width / rules.field[0]),
    shoot(alpha = 1) {
      stage.draw(run, alpha);
      return this.read();
    },
  };
}

/** A small game on plain black. With no `dress`, it has the stock look. */
export function toy({ input, ...options }, dress, mounting) {
  const rules = kit({ input }).game({ id: 'toy', field: [200, 160], ...options });
  const onBlack = (show) => {
    show.scenery((pen) => pen.box(999, 999, { tint: '#000000' }));
    dress(show);
  };
  return mount(rules, dress && look(rules, onBlack), mounting);
}
