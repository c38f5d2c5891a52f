// What happens in the game. Units are pixels, ticks (60 a second) and degrees (0 is to the right).
import { bullet, burst, button, DOWN, gravity, kit, sin, sineInOut, stick, UP, vanish, wait } from 'tamaya';

const { actor, touch, game } = kit({
  input: { move: stick(), fire: button({ every: 6 }) },
  state: { score: 0, lives: 3, safeUntil: 0 },
});

export const Shot = bullet('shot', { radius: 3, speed: 12, lifetime: 26 });
export const Orb = bullet('orb', { radius: 4, speed: 2 });
export const Pod = bullet('pod', { radius: 8, speed: 2.5, steps: [wait(50), burst(Orb, { ring: 10 }), vanish()] });
export const Gem = bullet('gem', { radius: 16, speed: 2, item: true, steps: [gravity(0.05)] });
const hazards = [Orb, Pod];

export const Ship = actor('ship', {
  radius: 3,
  angle: UP,
  edges: 'confine',
  margin: 14,
  update(ship, w) {
    ship.move(w.input.move, 4);
    if (w.input.fire.triggered) ship.fire(Shot, { fan: 3, gap: 6 });
  },
});

export const Wasp = actor('wasp', {
  radius: 15,
  hp: 4,
  edges: 'leave',
  update: (wasp) => wasp.head(DOWN + 40 * sin(2 * wasp.age), 1.6),
  // A script yields the number of ticks to wait.
  *script(wasp, w) {
    for (let volley = 0; volley < 3; volley++) {
      yield 55;
      wasp.fire(Orb, { aim: w.player, fan: 3, gap: 18 });
    }
  },
  onDeath: (wasp) => wasp.fire(Gem, { angle: UP }),
});

export const Queen = actor('queen', {
  radius: 42,
  hp: 700,
  *script(queen, w) {
    while (true) {
      yield queen.glide(w.rng.int(120, 280), 110, 70, sineInOut);
      for (let angle = 0; angle < 360; angle += 11) {
        queen.fire(Orb, { angle, ring: 5, offset: 30 });
        yield 5;
      }
      queen.fire(Pod, { aim: w.player, fan: 3, gap: 50 });
    }
  },
  onDeath: (_queen, w) => w.cancel(hazards, { into: Gem }),
});

export default game({
  id: 'my-game',
  field: [400, 500],
  player: Ship,
  setup: (w) => w.spawn(Ship, { x: 200, y: 430 }),
  contacts: [
    touch([Wasp, Queen], Shot, (enemy, _shot, w) => {
      w.state.score += 10;
      enemy.hurt(1);
    }),
    touch(Ship, Gem, (_ship, _gem, w) => {
      w.state.score += 100;
    }),
    touch(Ship, [...hazards, Wasp, Queen], (ship, _hazard, w) => {
      if (w.tick < w.state.safeUntil) return;
      w.state.safeUntil = w.tick + 120;
      w.cue('crash', ship);
      w.cancel(hazards);
      if (--w.state.lives === 0) w.end('lost');
    }),
  ],
  phases: [
    {
      name: 'swarm',
      *script(w) {
        for (let wave = 0; wave < 8; wave++) {
          const x = w.rng.int(130, 330);
          for (let i = 0; i < 4; i++) {
            w.spawn(Wasp, { x, y: -15 });
            yield 24;
          }
          yield 60;
        }
        yield () => w.count(Wasp) === 0;
      },
    },
    {
      name: 'queen',
      *script(w) {
        const queen = w.spawn(Queen, { x: 200, y: -70 });
        yield () => !queen.alive;
        yield 200;
      },
    },
  ],
});
