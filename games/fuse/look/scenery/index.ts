// Picks the stage's scenery, and flies through cloud from one to the next.
import { clamp, SECOND, sineInOut } from 'tamaya';
import type { Pen } from 'tamaya/browser';
import { eachRow } from '../../../art/cloud-sea.ts';
import { HEIGHT, MIDDLE, sceneOf, WIDTH, type World } from '../../rules/index.ts';
import { banks, cloudSea } from './cloud-sea.ts';
import { scatter, scud, stars, vignette } from './depth.ts';
import { orbit } from './orbit.ts';
import { storm } from './storm.ts';
import { viaducts } from './viaducts.ts';

const SCENERIES = [cloudSea, viaducts, storm, orbit];
const STAGE_TICKS = 100 * SECOND;
/** The cloud between two sceneries is thickest after this many ticks, and gone after twice as many. */
const CROSSING = 70;

export const scenerySprites = [SCENERIES.map(({ sprites }) => sprites), scud, stars, vignette];

function drawCrossing(pen: Pen, age: number, time: number): void {
  const thickness = sineInOut(clamp(1.15 * (1 - Math.abs(age / CROSSING - 1)), 0, 1));
  if (thickness === 0) return;
  pen.box(WIDTH + 16, HEIGHT + 16, { x: MIDDLE, y: HEIGHT / 2, tint: '#16243F', alpha: thickness });
  eachRow(9 * time, 110, HEIGHT, (y, row) => {
    pen.draw(banks[Math.abs(row) % banks.length], { x: MIDDLE + 150 * scatter(row), y, scale: 2, alpha: thickness });
  });
  pen.tile(scud, { y: 16 * time, tint: '#3E5C84', alpha: 0.4 * thickness });
}

export function drawScenery(pen: Pen, w: World): void {
  const time = pen.calmTime;
  const { stage, part } = sceneOf(w);
  // The ending goes home to the first scenery.
  const [before, now] = part === 'ending' ? [3, 0] : [stage.number - 2, stage.number - 1];
  const hasJustBegun = before >= 0 && (part === 'waves' || part === 'ending');
  const age = hasJustBegun ? w.phase.age : Infinity;
  const progress = part === 'waves' && !pen.calm ? Math.min(1, w.state.clock / STAGE_TICKS) : 1;
  if (age < CROSSING) SCENERIES[before].draw(pen, time, 1);
  else SCENERIES[now].draw(pen, time, progress);
  drawCrossing(pen, age, time);
  pen.draw(vignette);
}
