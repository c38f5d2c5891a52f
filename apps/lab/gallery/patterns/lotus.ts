// Mirrored streams curl into petals, and straighten out.
// Change any number, and watch.
import {
  type Actor,
  bullet,
  type PatternSetting,
  type Script,
  turn,
  wait,
} from 'tamaya';

const petal = (name: string, curl: number) =>
  bullet(name, {
    radius: 2,
    speed: 2,
    steps: [turn(curl), wait(100), turn(0)],
  });

const Petals = [
  petal('pink needle', 1.1),
  petal('violet needle', -1.1),
];
const Pollen = bullet('gold orb', {
  radius: 2.5,
  speed: 0.7,
});

export default function* lotus(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const ring = Math.round(6 + 4 * rank);
  yield self.glide(200, 210, 30);
  for (let angle = 90; ; angle += 180 / ring) {
    for (let beat = 0; beat < 20; beat++) {
      self.fire(Petals[0], { ring, angle: angle - 55 });
      self.fire(Petals[1], { ring, angle: angle + 55 });
      if (beat === 8)
        self.fire(Pollen, { ring: 3 * ring, angle });
      yield 5;
    }
    yield 50;
  }
}
