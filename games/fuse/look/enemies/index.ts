// Dresses the seven enemies.
import { effects, type LookBuilder, marks, recoil } from 'tamaya/browser';
import { Carrier, Dart, Frigate, Lancer, Loom, Mote, Spinner, type World } from '../../rules/index.ts';

import { drawShield } from '../signs.ts';
import { propeller } from '../workshop.ts';
import { carrier, loom, spinner } from './engines.ts';
import { frigate } from './frigate.ts';
import { dart, lancer, mote } from './skirmishers.ts';

const WIND = { x: 0, y: 0.7 };
/** Anything with fewer hit points is gone too soon to need a bar. The Frigate has the boss's gauge. */
const STURDY = 30;

const MACHINES = [
  { kind: Mote, machine: mote },
  { kind: Dart, machine: dart },
  { kind: Carrier, machine: carrier },
  { kind: Lancer, machine: lancer },
  { kind: Spinner, machine: spinner },
  { kind: Loom, machine: loom },
  { kind: Frigate, machine: frigate },
];

export function showEnemies(show: LookBuilder<World>): void {
  show.sprites(propeller);
  for (const { kind, machine } of MACHINES) {
    const size = kind.shape.radius;
    show.sprites(machine.sprites);
    show.actor(kind, (pen, enemy, w) => {
      machine.draw(pen, enemy, recoil(w.tick - enemy.data.firedAt, 10));
      if (enemy.maxHp >= STURDY && kind !== Frigate)
        marks.health(pen, enemy.hp / enemy.maxHp, 1.5 * size, { y: -1.35 * size - 4 });
      if (enemy.data.shielded) drawShield(pen, size + 16);
    });
    show.on('died', kind, (fx) => {
      effects.explosion(fx, { size: 1.1 * size, plates: machine.plates, wind: WIND });
      fx.shake(size / 12);
      if (kind !== Frigate) return;
      for (const [i, x] of [-34, 30, -12, 16].entries()) {
        effects.explosion(fx.at(x, fx.rng.spread(30)).after(5 + 6 * i), { size: 20, wind: WIND });
      }
      fx.freeze();
    });
  }
}
