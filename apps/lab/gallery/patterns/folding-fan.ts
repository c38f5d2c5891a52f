// A fan spreads bullets sideways, and a stack lines them
// up. An odd fan hits a ship that stands still; an even one
// fences it in.
import {
  type Actor,
  bullet,
  type PatternSetting,
  type Script,
} from 'tamaya';

// In the lab, words in a kind's name pick its colour and
// its shape.
const Rib = bullet('gold needle', {
  radius: 2,
  speed: 1.6,
});
const Silk = bullet('red orb', { radius: 4, speed: 1.5 });

export default function* foldingFan(
  self: Actor,
  { rank, target }: PatternSetting,
): Script {
  const ribs = 7 + 2 * Math.round(2 * rank);
  while (true) {
    self.fire(Rib, {
      aim: target,
      fan: ribs,
      gap: 14,
      stack: 5,
      speedGap: 0.25,
    });
    yield 8;
    self.fire(Silk, {
      aim: target,
      fan: ribs - 1,
      gap: 14,
      stack: 2,
    });
    yield 62;
  }
}
