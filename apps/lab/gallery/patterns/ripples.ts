// Rings, each turned half a gap from the last. The rank,
// from 0 to 1, says how hard a pattern should be.
import {
  type Actor,
  bullet,
  type PatternSetting,
  type Script,
} from 'tamaya';

const Crest = bullet('cyan orb', { radius: 4, speed: 1.5 });
const Trough = bullet('blue orb', {
  radius: 2.5,
  speed: 1.5,
});

export default function* ripples(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const ring = Math.round(24 + 24 * rank);
  while (true) {
    self.fire(Crest, { ring });
    yield 9;
    self.fire(Trough, { ring, angle: 90 + 180 / ring });
    yield 27;
  }
}
