// Looms, Spinners and Lancers: they take a place and hold it until they are shot down or done.
import { type Script, SECOND, sin, wrapAngle } from 'tamaya';
import { Bead, type Enemy, Lance, Lancer, Loom, Ring, Spinner } from '../cast/index.ts';
import { gunOf } from '../gunnery.ts';
import { MIDDLE, type World } from '../kit.ts';
import { sceneOf } from '../programme.ts';
import { fromAbove, visit, type Wave } from './flight.ts';

const SWAY = [0.1, 0.7, 1.8, 2];

/** Strings of beads that sway together, the more widely the later the stage. */
function* weave(loom: Enemy, w: World): Script {
  const { fire, many, pace, link, layers } = gunOf(loom, w);
  const { number } = sceneOf(w).stage;
  const strings = 2 + many(number < 3 ? 3 : 4);
  const heading = loom.angleTo({ x: MIDDLE, y: 600 });
  const sway = w.rng.pick([-3, 3]) * Math.min(2.4, SWAY[number - 1] + 2 * layers);
  const speed = pace(0.1);
  for (let time = 0; time < 8 * SECOND; time += link(speed)) {
    fire(Bead.rose, { angle: heading + sway * sin(1.5 * time), fan: strings, gap: 110 / strings, speed });
    yield link(speed);
  }
}

/** Ring after ring, each turned a little from the last, so that together they wind into spirals. */
function* spin(spinner: Enemy, w: World): Script {
  const { fire, many, pace } = gunOf(spinner, w);
  const ring = many(13 + sceneOf(w).stage.number);
  const side = spinner.x < MIDDLE ? -1 : 1;
  for (let volley = 0, angle = w.rng.range(0, 360); volley < 21; volley++, angle += (side * 60) / ring) {
    fire(side < 0 ? Ring.coral : Ring.violet, { angle, ring, speed: pace(0.2) });
    yield volley % 3 === 2 ? 42 : 10;
  }
}

/** Takes aim, and holds a beam there. Fire cannot cross it. */
function* joust(lancer: Enemy, w: World): Script {
  const { fire, layers, ship } = gunOf(lancer, w);
  for (let thrust = 0; thrust < 3; thrust++) {
    const [from, to] = [lancer.angle, lancer.angleTo(ship)];
    for (let tick = 1; tick <= 15; tick++) {
      lancer.angle = from + (wrapAngle(to - from) * tick) / 15;
      yield;
    }
    fire(Lance, { fan: layers > 0 ? 3 : 1, gap: 26 - 4 * layers });
    yield 2 * SECOND;
  }
}

/** It comes in behind its shield. */
function* deploy(enemy: Enemy): Script {
  enemy.data.shielded = true;
  yield 1.5 * SECOND;
  enemy.data.shielded = false;
}

function post(kind: typeof Loom, height: number, attack: (enemy: Enemy, w: World) => Script) {
  return (...offsets: number[]): Wave =>
    function* (w) {
      for (const offset of offsets) {
        const enemy = fromAbove(w, kind, MIDDLE + offset + w.rng.spread(12));
        enemy.run(deploy);
        enemy.run(visit, height + w.rng.spread(16), attack(enemy, w));
        yield 36;
      }
    };
}

/** Each of these sends one enemy for each offset from the middle. */
export const looms = post(Loom, 76, weave);
export const spinners = post(Spinner, 120, spin);
export const lancers = post(Lancer, 56, joust);
