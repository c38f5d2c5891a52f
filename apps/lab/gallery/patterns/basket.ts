// Scripts run side by side. These two weave spirals in
// opposite ways.
import {
  type Actor,
  type BulletKind,
  bullet,
  type PatternSetting,
  type Script,
} from 'tamaya';

const Warp = bullet('pink needle', {
  radius: 2,
  speed: 1.7,
});
const Weft = bullet('cyan needle', {
  radius: 2,
  speed: 1.7,
});

function* weave(
  self: Actor,
  kind: BulletKind,
  arms: number,
  way: number,
): Script {
  for (let angle = 90; ; angle += 5 * way) {
    self.fire(kind, {
      angle,
      ring: arms,
      turn: -0.2 * way,
    });
    yield 7;
  }
}

export default function* basket(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const arms = Math.round(5 + 4 * rank);
  yield self.glide(200, 170, 30);
  self.run(weave, Warp, arms, 1);
  self.run(weave, Weft, arms, -1);
}
