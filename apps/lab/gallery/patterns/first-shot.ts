// A pattern is a generator: it fires, and then yields the
// ticks to wait. There are 60 ticks in a second.
import {
  type Actor,
  bullet,
  type PatternSetting,
  type Script,
} from 'tamaya';

const Orb = bullet('orb', { radius: 6, speed: 2 });

export default function* firstShot(
  self: Actor,
  { target }: PatternSetting,
): Script {
  while (true) {
    self.fire(Orb, { aim: target });
    yield 45;
  }
}
