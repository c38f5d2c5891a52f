// What there is to play for: the worth of a point item, and the bonus for ending this attack unhurt.
import { bulletArt, type LookBuilder, numerals, type Pen, palette } from 'tamaya/browser';
import { duelOf, itemWorth, sceneOf, type World } from '../rules/index.ts';

const CORNER = { x: 10, y: 42 };
const LINE = 18;
const SIZE = 1.1;
const diamond = bulletArt.diamond(5);

function write(pen: Pen, text: string, left: number, y: number): void {
  numerals.draw(pen, text, { x: left + (SIZE * numerals.widthOf(text)) / 2, y, scale: SIZE, tint: palette.gold });
}

function drawStakes(pen: Pen, w: World): void {
  const { part } = sceneOf(w);
  if (part !== 'waves' && part !== 'attack') return;
  const bonus = duelOf(w)?.bonus ?? 0;
  pen.group({ ...CORNER, alpha: 0.85 }, () => {
    pen.draw(diamond, { x: 4 });
    write(pen, `${itemWorth(w)}`, 12, 0);
    if (bonus > 0) write(pen, `+${bonus}`, 0, LINE);
  });
}

export function showStakes(show: LookBuilder<World>): void {
  show.sprites(diamond);
  show.overlay(drawStakes);
}
