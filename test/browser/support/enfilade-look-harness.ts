// Runs in the page: Enfilade on a stage or in the sound studio, played by its bot or arranged by the test.
import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { createStage, soundRuleFor } from 'tamaya/browser';
import { bots } from '../../../games/enfilade/bots.ts';
import { guides } from '../../../games/enfilade/look/guides.ts';
import { icons } from '../../../games/enfilade/look/icons.ts';
import look from '../../../games/enfilade/look/index.ts';
import { mapPictures } from '../../../games/enfilade/look/maps.ts';
import { centreOf, TILES, tileAt } from '../../../games/enfilade/rules/grid.ts';
import rules from '../../../games/enfilade/rules/index.ts';
import { LIVES } from '../../../games/enfilade/rules/kit.ts';
import { mapOf } from '../../../games/enfilade/rules/maps.ts';
import { Shell } from '../../../games/enfilade/rules/pieces.ts';
import { planOf } from '../../../games/enfilade/rules/preview.ts';
import { obstacleAt } from '../../../games/enfilade/rules/verdicts.ts';
import soundtrack from '../../../games/enfilade/sound/index.ts';
import { audition } from './sound-classics.ts';
import { record, recordLoudestMoment } from './sound-harness.ts';

export { centreOf, guides, planOf, tileAt };

/** A run on Easy whose lives are topped up, so that it reaches the boss however the game is balanced. */
function battle(level) {
  const run = start(rules, { level, difficulty: 'easy' });
  const nextInput = pilot(run, bots.skilled);
  const step = (input = nextInput()) => {
    const cues = [];
    run.world.state.lives = LIVES;
    run.step(input, cues);
    return cues;
  };
  return { run, step, isOver: () => run.world.cleared || run.world.outcome !== undefined };
}

/** Puts a battle on a stage. `shoot` returns a function from a place to its channels. */
export async function open(level, zoom = 1) {
  const stage = await createStage();
  const { run, step, isOver } = battle(level);
  stage.show(rules, look);
  stage.resize(...rules.field, zoom);
  const { width, height } = stage.canvas;
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return {
    stage,
    run,
    isOver,
    step(input) {
      const cues = step(input);
      stage.afterTick(run, cues);
      return cues;
    },
    shoot() {
      stage.draw(run, 1);
      ctx.drawImage(stage.canvas, 0, 0);
      const { data } = ctx.getImageData(0, 0, width, height);
      const at = ({ x, y }) => {
        const first = 4 * (Math.floor(y * zoom) * width + Math.floor(x * zoom));
        return [...data.subarray(first, first + 3)];
      };
      return { data, at };
    },
  };
}

export function luminance(channels) {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function whiteShare({ data }) {
  let white = 0;
  for (let at = 0; at < data.length; at += 4) if (Math.min(data[at], data[at + 1], data[at + 2]) > 250) white++;
  return (4 * white) / data.length;
}

/** Plays a map to its end, and draws a frame just after the first of each cue and of each act. */
export async function tour(level, zoom) {
  const game = await open(level, zoom);
  const { world } = game.run;
  const bare = game.shoot();
  const seen = new Set();
  const unscored = new Set();
  let [whitest, due] = [0, Infinity];
  while (!game.isOver()) {
    for (const cue of game.step()) {
      if (!soundRuleFor(soundtrack, cue, world)) unscored.add(cue.name);
      const name = { died: `died ${cue.kind?.name}`, act: `act ${cue.value}` }[cue.name] ?? cue.name;
      if (!seen.has(name)) due = Math.min(due, world.tick + 4);
      seen.add(name);
    }
    if (world.tick < due && !game.isOver()) continue;
    whitest = Math.max(whitest, whiteShare(game.shoot()));
    due = Infinity;
  }
  // The last moments of a rupture are its brightest.
  for (let tick = 0; tick < 124; tick++) game.step({});
  whitest = Math.max(whitest, whiteShare(game.shoot()));

  const fresh = start(rules, { level }).world;
  const median = (places) => places.map((place) => luminance(bare.at(place))).sort((a, b) => a - b)[places.length >> 1];
  const { roads, boss } = mapOf(world);
  return {
    boss,
    whitest,
    seen: [...seen],
    unscored: [...unscored],
    road: median(TILES.map((share) => roads[0].at((share * roads[0].length) / TILES.length)).slice(20, -20)),
    terrace: median(
      TILES.filter((tile) => !obstacleAt(fresh, tile)).map((tile) => ({ ...centreOf(tile), x: centreOf(tile).x + 10 })),
    ),
  };
}

/** For shells with each of some histories: the colour of the tail, and the luminance of the head and of the ground. */
export async function shellsAfter(histories) {
  const game = await open('switchback');
  const { world } = game.run;
  const before = game.shoot();
  for (const [row, data] of histories.entries()) {
    world.fire(Shell, { x: 60, y: 260 + 40 * row, angle: 0, range: 300, data });
  }
  for (let tick = 0; tick < 12; tick++) game.step({});
  const after = game.shoot();
  return world.all(Shell).map(({ x, y }) => ({
    tail: after.at({ x: x - 26, y }),
    head: luminance(after.at({ x, y })),
    ground: luminance(before.at({ x, y })),
  }));
}

/** The share of each icon and map picture that is painted, and a fingerprint of it. */
export function paintMenus() {
  return Object.entries({ ...icons, ...mapPictures }).map(([name, { width, height, left, top, paint }]) => {
    const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    ctx.translate(-left, -top);
    paint(ctx);
    const { data } = ctx.getImageData(0, 0, width, height);
    const cover = data.filter((value, at) => at % 4 === 3 && value > 128).length / (width * height);
    return { name, cover, print: data.reduce((hash, value) => (31 * hash + value) | 0) };
  });
}

/** A run's loudest moment, and the guns of its last wave alone beside a warning. */
export async function listen() {
  const moment = await recordLoudestMoment(audition(rules, soundtrack, bots));
  const { run, step } = battle('switchback');
  while (!step().some(({ name }) => name === 'act'));
  const loudest = async (onTick) =>
    (await record({ game: rules, soundtrack: { effects: soundtrack.effects }, seconds: 2, onTick })).loudest;
  const guns = await loudest(({ mixer }) =>
    mixer.afterTick(
      run,
      step().filter(({ name }) => name === 'shot'),
    ),
  );
  const warning = await loudest(({ tick, emit }) => tick === 10 && emit({ name: 'warning' }));
  return { peak: moment.peak, level: moment.level(), margin: warning - guns };
}

/** The semitones of each note of one shell's skewer from its second enemy on, above C. */
export async function skewerNotes(length) {
  const { voices } = await record({
    game: rules,
    soundtrack: { effects: soundtrack.effects, tune: soundtrack.tune },
    seconds: 1,
    onTick({ tick, emit }) {
      const value = 2 + tick / 3;
      emit(...(Number.isInteger(value) && value <= length ? [{ name: 'skewer', value }] : []));
    },
  });
  return voices.map(({ rate }) => Math.round(12 * Math.log2(rate)));
}
