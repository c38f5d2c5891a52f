// Helpers are actors. These ride round the emitter and
// string beams between them.
import {
  type Actor,
  beam,
  bullet,
  kit,
  type PatternSetting,
  polar,
  type Script,
} from 'tamaya';

const Peg = kit().actor('peg', { radius: 9 });
const Thread = beam('violet beam', {
  radius: 2.5,
  warning: 45,
  lifetime: 70,
});
const Bead = bullet('green needle', {
  radius: 2,
  speed: 1.5,
});

export default function* catsCradle(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  yield self.glide(200, 170, 30);
  const pegs = [0, 1, 2, 3, 4].map(() =>
    self.world.spawn(Peg, { x: self.x, y: self.y }),
  );
  for (let tilt = -90; ; tilt += 36) {
    for (const [index, peg] of pegs.entries()) {
      const { x, y } = polar(self, tilt + 72 * index, 120);
      peg.glide(x, y, 40);
    }
    yield 41;
    for (const [index, peg] of pegs.entries())
      peg.fire(Thread, { aim: pegs[(index + 2) % 5] });
    yield 45;
    for (let beat = 0; beat < 5; beat++) {
      for (const peg of pegs)
        peg.fire(Bead, {
          aim: self,
          ring: Math.round(5 + 8 * rank),
        });
      yield 14;
    }
  }
}
