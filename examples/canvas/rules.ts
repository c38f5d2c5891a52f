// The rules know nothing of their host: the arcade and the command line run them too.
import { bullet, button, kit, stick, UP } from 'tamaya';

const { actor, touch, game } = kit({ input: { move: stick(), fire: button({ every: 6 }) }, state: { score: 0 } });

export const Shot = bullet('shot', { radius: 3, speed: 10 });
export const Orb = bullet('orb', { radius: 5, speed: 2 });

export const Ship = actor('ship', {
  radius: 6,
  angle: UP,
  edges: 'confine',
  update(ship, w) {
    ship.move(w.input.move, 4);
    if (w.input.fire.triggered) ship.fire(Shot);
  },
});

export const Boss = actor('boss', {
  radius: 30,
  hp: 40,
  update(boss, w) {
    if (w.tick % 20 === 0) boss.fire(Orb, { ring: 16, angle: w.rng.range(0, 360) });
  },
});

export default game({
  id: 'canvas',
  field: [400, 500],
  player: Ship,
  setup(w) {
    w.spawn(Ship, { x: 200, y: 440 });
    w.spawn(Boss, { x: 200, y: 100 });
  },
  contacts: [
    touch(Boss, Shot, (boss, _shot, w) => {
      w.state.score += 10;
      boss.hurt(1);
      if (!boss.alive) w.end('won');
    }),
    touch(Ship, Orb, (_ship, _orb, w) => w.end('lost')),
  ],
});
