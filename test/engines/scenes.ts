// Runs on every JavaScript engine, so it uses nothing but the language.
import {
  accelerate,
  aimAt,
  beam,
  bounce,
  bullet,
  burst,
  freeze,
  gravity,
  home,
  kit,
  laser,
  orbit,
  release,
  sineInOut,
  start,
  turn,
  wait,
} from 'tamaya';
import { play } from 'tamaya/bots';
import { bulletml } from 'tamaya/bulletml';
import { decodeReplay, encodeReplay, verify } from 'tamaya/replay';
import { catalogue } from '../../games/catalogue.ts';

/** Every shape and step, both lasers and a BulletML pattern in one world. */
function everything() {
  const { actor, touch, game } = kit({ state: { score: 0 } });
  const Blade = actor('blade', { radius: 4, length: 70, edges: 'bounce', update: (blade) => (blade.angle += 1.7) });
  const Crate = actor('crate', {
    box: [30, 18],
    *script(crate, w) {
      while (true) yield crate.glide(w.rng.range(0, 400), w.rng.range(0, 500), 37, sineInOut);
    },
  });
  const Chip = bullet('chip', { box: [3, 5], speed: 2.3, steps: [gravity(0.013, { angle: 77 }), bounce(2)] });
  const Dart = bullet('dart', {
    radius: 1,
    length: 9,
    speed: 1.1,
    steps: [turn(0.7), accelerate(0.011), wait(40), aimAt(Blade), burst(Chip, { fan: 2 }), home(Crate, { rate: 2.2 })],
  });
  const Moon = bullet('moon', {
    radius: 3,
    steps: [orbit(1.9, { grow: 0.37 }), wait(31), freeze(7), wait(23), release()],
  });
  const Ray = beam('ray', { radius: 2, warning: 5, steps: [turn(0.83)] });
  const Eel = laser('eel', { radius: 2, speed: 3.1, steps: [turn(1.3)] });
  const spiral = bulletml(`<bulletml><action label="top"><repeat><times>999</times><action><wait>2</wait><fire>
    <direction type="sequence">13+$rand</direction><bullet><action><changeDirection><direction>0</direction><term>31</term></changeDirection>
    <accel><vertical>$rand/3</vertical><term>17</term></accel></action></bullet></fire></action></repeat></action></bulletml>`);
  const tally = (_actor, shot, w) => (w.state.score += shot.x * shot.angle);
  const run = start(
    game({
      id: 'everything',
      field: [400, 500],
      setup: (w) => [w.spawn(Blade, { x: 99, y: 99, angle: 31, speed: 3 }), w.spawn(Crate, { x: 300, y: 300 })],
      update(w) {
        w.fire(Dart, { x: 200, y: 250, lead: w.one(Blade), scatter: 170 });
        if (w.tick % 41 === 0) for (const kind of [Moon, Ray, Eel]) w.one(Crate).fire(kind, { ring: 3, scatter: 50 });
      },
      contacts: [touch([Blade, Crate], [Chip, Dart], tally), touch(Blade, [Moon, Ray, Eel], tally)],
      phases: [{ name: 'only', timeout: 1200, script: (w) => spiral(w.one(Crate), { bullet: Chip, target: Blade }) }],
    }),
  );
  while (!run.world.outcome) run.step();
  return run.hash();
}

/** For each game, a bot's whole run with its hash at every second, and the verdict on its file. */
export async function results() {
  const all = { everything: everything() };
  for (const [id, load] of Object.entries(catalogue)) {
    const [{ default: game }, { bots }] = await load();
    const onRecorded = (recording) => {
      const replay = decodeReplay(encodeReplay(recording.replay()));
      all[id] = { hashes: [...replay.hashes], ended: replay.outcome !== null, ...verify(game, replay) };
    };
    play(game, { seed: 2027, bot: bots.skilled, onRecorded });
  }
  return JSON.stringify(all);
}
