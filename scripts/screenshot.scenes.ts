// The moments that the manual's pictures show. This runs in the page.
import { type Cue, type Run, start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { arcade, type Cabinet, createStage } from 'tamaya/browser';
import { BUILDS, skilledWith } from '../games/ember/bots.ts';
import emberCabinet from '../games/ember/cabinet.ts';
import { emberFrom } from '../games/ember/rules/index.ts';
import enfiladeCabinet from '../games/enfilade/cabinet.ts';
import fuseCabinet from '../games/fuse/cabinet.ts';
import { phaseAlone } from '../games/fuse/rules/index.ts';

const waiting: FrameRequestCallback[] = [];
let now = 0;

export function frame(elapsed: number): void {
  now += elapsed;
  for (const callback of waiting.splice(0)) callback(now);
}

function hold(code: string, untilTick: number): void {
  document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  while (window.tamaya.status().tick < untilTick) frame(1000 / 60);
  document.body.dispatchEvent(new KeyboardEvent('keyup', { code, bubbles: true }));
}

/** The whole page, played by its keys, as a spark runs up the last boss's flower. */
export async function fuse(): Promise<void> {
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  await arcade([{ ...fuseCabinet, rules: phaseAlone('chrysanthemum') }]);
  while (window.tamaya.status().screen !== 'playing') await new Promise((resolve) => setTimeout(resolve, 50));
  hold('ArrowUp', 14);
  hold('KeyZ', 165);
  hold('KeyX', 166);
  hold('KeyZ', 181);
}

/** The field alone, played by a bot. */
async function field({ look }: Cabinet, run: Run, nextInput: () => object, isDone: () => boolean): Promise<void> {
  const stage = await createStage();
  const [width, height] = run.game.field;
  document.body.append(stage.canvas);
  stage.show(run.game, look);
  stage.resize(width, height, 1.5);
  while (!isDone() && !run.world.outcome) {
    const cues: Cue[] = [];
    run.step({ ...nextInput() }, cues);
    stage.afterTick(run, cues);
  }
  stage.draw(run, 1);
}

export function ember(): Promise<void> {
  const run = start(emberFrom({ wave: 15, ranks: { heat: 3, tar: 3, feed: 3, choke: 2, slug: 2, bank: 1 } }), {
    seed: 4,
  });
  return field(emberCabinet, run, pilot(run, skilledWith({ build: BUILDS.minefield })), () => run.world.tick === 760);
}

export function enfilade(): Promise<void> {
  const run = start(enfiladeCabinet.rules, { seed: 3, level: 'crossroads', difficulty: 'easy' });
  return field(enfiladeCabinet, run, pilot(run, enfiladeCabinet.bots.skilled), () => run.world.tick === 26_837);
}
