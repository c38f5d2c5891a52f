// A curved laser is a head that follows steps, and a tail
// that follows the head.
import {
  type Actor,
  laser,
  type PatternSetting,
  repeat,
  type Script,
  turn,
  wait,
} from 'tamaya';

const ribbon = (name: string, sway: number) =>
  laser(name, {
    radius: 3,
    speed: 2.6,
    trail: 55,
    steps: [
      turn(sway),
      wait(20),
      repeat(Infinity, [
        turn(-sway),
        wait(40),
        turn(sway),
        wait(40),
      ]),
    ],
  });

const Ribbons = [
  ribbon('pink ribbon', 2.4),
  ribbon('cyan ribbon', -2.4),
];

export default function* ribbons(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const ring = Math.round(7 + 6 * rank);
  yield self.glide(200, 170, 30);
  for (let angle = 90; ; angle += 17) {
    for (const Ribbon of Ribbons)
      self.fire(Ribbon, { ring, angle });
    yield 80;
  }
}
