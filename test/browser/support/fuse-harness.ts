// Runs in the page: Fuse on a stage, with figures for the checklist of its picture, and through the mixer.
import { createStage } from 'tamaya/browser';
import fuseLook from '../../../games/fuse/look/index.ts';
import rules, { FUEL, SCENES, Ship } from '../../../games/fuse/rules/index.ts';
import { BOSS_TUNES } from '../../../games/fuse/sound/boss-tunes.ts';
import soundtrack from '../../../games/fuse/sound/index.ts';
import { ending, STAGE_TUNES } from '../../../games/fuse/sound/stage-tunes.ts';
import { tour } from './fuse-tour.ts';
import { loudestTick } from './sound-harness.ts';
import { record } from './sound-studio.ts';

export { FUEL, SCENES, tour };

const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** The luminance of every pixel, from 0 to 1. */
export function luminances(canvas) {
  const ctx = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
  ctx.drawImage(canvas, 0, 0);
  const { data } = ctx.getImageData(0, 0, canvas.width, canvas.height);
  return new Float32Array(data.length / 4).map(
    (_, i) => 0.2126 * linear(data[4 * i]) + 0.7152 * linear(data[4 * i + 1]) + 0.0722 * linear(data[4 * i + 2]),
  );
}

export async function mount({ zoom = 1, look = fuseLook, ...options } = {}) {
  const stage = await createStage();
  stage.show(rules, look);
  stage.resize(...rules.field, zoom);
  const { run, step } = tour(options);
  return {
    stage,
    run,
    /** Plays on until a condition holds, or the game is over. */
    until(condition) {
      while (!run.world.outcome && !condition(run.world)) stage.afterTick(run, step());
    },
    draw() {
      stage.draw(run, 1);
      return stage.canvas;
    },
  };
}

/** The contrast of the dimmest hue of bullet against the brightest hundredth of each stage's scenery. */
export async function sceneryContrasts() {
  const game = await mount({ look: { ...fuseLook, overlays: [], effects: new Map() } });
  const dimmest = 0.2126 + 0.7152 * linear(0x5c) + 0.0722 * linear(0x9e);
  return SCENES.filter(({ part }) => part === 'arrival').map(({ name }) => {
    game.until(({ phase }) => phase.name === name);
    const { run, stage } = game;
    stage.reset();
    stage.draw({ game: rules, world: run.world, actors: [], bullets: [] }, 1);
    const sorted = luminances(stage.canvas).sort();
    return (dimmest + 0.05) / (sorted[Math.floor(0.99 * sorted.length)] + 0.05);
  });
}

function tourTo(tick) {
  const played = tour();
  while (played.run.world.tick < tick) played.step();
  return played;
}

/** Three seconds before the loudest moment and three after, with the whole band playing throughout. */
export function recordLoudestMoment() {
  const { run, step } = tourTo(loudestTick({ soundtrack, play: tour }) - 180);
  return record({
    game: rules,
    soundtrack: { effects: soundtrack.effects, tune: soundtrack.tuneFor(run.world) ?? BOSS_TUNES[3] },
    seconds: 6,
    onTick({ mixer, tick }) {
      if (tick === 0) mixer.startMusic();
      if (!run.world.outcome) mixer.afterTick(run, step());
    },
  });
}

/** The loudest levels of a warning, and of the ship's guns alone. */
export async function measureGunfire() {
  const { run, step } = tourTo(4000);
  const listen = async (onTick) =>
    (await record({ game: rules, soundtrack: { effects: soundtrack.effects }, seconds: 2, onTick })).loudest;
  const isOwn = ({ name, other }) => name === 'fired' && other === Ship;
  return {
    gunfire: await listen(({ mixer }) => mixer.afterTick(run, step().filter(isOwn))),
    warning: await listen(({ tick, emit }) => tick === 10 && emit({ name: 'warning' })),
  };
}

export const tunes = [...STAGE_TUNES, ...BOSS_TUNES, ending];

export function recordTune(tune, seconds) {
  return record({ soundtrack: { tune }, seconds, onTick: ({ mixer, tick }) => tick === 0 && mixer.startMusic() });
}
