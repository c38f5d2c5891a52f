// A bullet can go on firing: each comet sheds a tail that
// drifts apart.
import {
  type Actor,
  accelerate,
  bullet,
  burst,
  type PatternSetting,
  repeat,
  type Script,
  wait,
} from 'tamaya';

const drift = [wait(70), accelerate(0.01, { to: 1.3 })];
const Dust = bullet('cyan needle', {
  radius: 1.5,
  speed: 0.15,
  steps: drift,
});
const Comet = bullet('blue comet', {
  radius: 8,
  speed: 2.6,
  steps: [
    wait(8),
    repeat(20, [
      burst(Dust, { fan: 2, gap: 250 }),
      wait(5),
    ]),
  ],
});

export default function* comets(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const ring = Math.round(4 + 4 * rank);
  yield self.glide(200, 200, 30);
  for (let way = 1; ; way = -way) {
    self.fire(Comet, {
      ring,
      angle: self.world.rng.range(0, 360),
      turn: 1.1 * way,
    });
    yield 190;
  }
}
