// Rings circle their shooter, follow it about, and leave on
// their tangents.
import {
  type Actor,
  bullet,
  orbit,
  type PatternSetting,
  release,
  type Script,
  setSpeed,
  sineInOut,
  wait,
} from 'tamaya';

const circling = (rate: number, grow: number) => [
  orbit(rate, { grow }),
  wait(60),
  orbit(rate),
  wait(90),
  release(),
  setSpeed(1.8),
];

const Wheels = [
  bullet('gold planet', {
    radius: 8,
    steps: circling(0.7, 2.2),
  }),
  bullet('cyan needle', {
    radius: 2,
    steps: circling(-1, 1.7),
  }),
  bullet('violet moon', {
    radius: 4,
    steps: circling(1.4, 1.15),
  }),
  bullet('white moon', {
    radius: 2,
    steps: circling(-2, 0.6),
  }),
];

export default function* orrery(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  yield self.glide(200, 190, 30);
  for (let x = 240; ; x = 400 - x) {
    for (const [index, Wheel] of Wheels.entries()) {
      const ring = Math.round(
        [8, 24, 12, 16][index] * (1 + rank),
      );
      self.fire(Wheel, { ring, offset: 20 });
      yield 8;
    }
    yield self.glide(x, 190, 130, sineInOut);
  }
}
