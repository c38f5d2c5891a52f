// veer turns a bullet at once, and repeat does steps again.
// Switch on Paths to see the zigzag.
import {
  type Actor,
  bullet,
  type PatternSetting,
  repeat,
  type Script,
  veer,
  wait,
} from 'tamaya';

const zigzag = (bend: number) => [
  veer(-bend / 2),
  repeat(Infinity, [
    wait(22),
    veer(bend),
    wait(22),
    veer(-bend),
  ]),
];

const Bolts = [
  bullet('violet needle', {
    radius: 2,
    speed: 2.6,
    steps: zigzag(80),
  }),
  bullet('gold needle', {
    radius: 2,
    speed: 2.6,
    steps: zigzag(-80),
  }),
];

export default function* lightning(
  self: Actor,
  { rank, target }: PatternSetting,
): Script {
  const ring = Math.round(7 + 6 * rank);
  for (let strike = 0; ; strike++) {
    const angle =
      self.angleTo(target) + (strike % 2) * (180 / ring);
    for (let link = 0; link < 14; link++) {
      self.fire(Bolts[strike % 2], { angle, ring });
      yield 4;
    }
    yield 16;
  }
}
