// A firework that never ends: as many bullets as the player asks for, every one of them tested against the ship.
import { bullet, button, clamp, command, cos, kit, stick, UP, type WorldOf } from 'tamaya';

/** The numbers of bullets that can be asked for. */
export const LEVELS = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200].map((thousands) => 1000 * thousands);

const curtain = kit({
  input: {
    move: stick(),
    fewer: button({ every: 15 }),
    more: button({ every: 15 }),
    set: command({ level: [0, LEVELS.length - 1] }),
  },
  state: { level: 3, graze: 0, nextBloomAt: 0 },
});
const { actor, touch, game } = curtain;
type World = WorldOf<typeof curtain>;

/** About how many ticks a bullet takes to leave the field. Firing at the matching rate just fills the count. */
const FLIGHT = 312;
const TICKS_A_COLOUR = 48;
const PETALS = [6, 8, 5];

export const STARS = ['rose', 'violet', 'coral'].map((name) => bullet(name, { radius: 3 }));
export const Heart = actor('heart', { radius: 30 });
export const Ship = actor('ship', {
  radius: 3,
  angle: UP,
  edges: 'confine',
  margin: 16,
  update: (ship, w) => ship.move(w.input.move, 5),
});

function changeLevel(w: World): void {
  const { set, more, fewer } = w.input;
  const wanted = (set.at(-1)?.level ?? w.state.level) + Number(more.triggered) - Number(fewer.triggered);
  const level = clamp(wanted, 0, LEVELS.length - 1);
  if (level < w.state.level) {
    const spared = LEVELS[level] / w.count(STARS);
    w.each(STARS, (star) => w.rng.next() < spared || star.remove());
  }
  w.state.level = level;
}

/** Fires one ring whose speed swells and shrinks on the way round, so that it opens as a flower. */
function bloom(w: World): void {
  if (w.tick < w.state.nextBloomAt) return;
  const wanted = LEVELS[w.state.level];
  const rest = Math.round(clamp(1100 / Math.sqrt(wanted), 4, 24));
  const band = Math.floor(w.tick / TICKS_A_COLOUR);
  const petals = PETALS[Math.floor(band / 12) % PETALS.length];
  const perPetal = Math.floor(Math.min((wanted * rest) / FLIGHT, wanted - w.count(STARS)) / petals);
  // The more there are, the smaller they get, so that there is still a pattern to see.
  const scale = clamp(Math.sqrt(1600 / wanted), 0.2, 1.2);
  const twist = 24 * cos(w.tick / 2);
  const heart = w.one(Heart);
  for (let i = 0; i < perPetal; i++) {
    const along = (360 * i) / perPetal;
    const speed = 1.4 + 0.2 * cos(along);
    heart.fire(STARS[band % STARS.length], { angle: twist + along / petals, ring: petals, speed, scale, offset: 24 });
  }
  w.state.nextBloomAt = w.tick + rest;
}

export default game({
  id: 'stress',
  field: [880, 720],
  player: Ship,
  setup(w) {
    w.spawn(Heart, { x: 440, y: 340 });
    w.spawn(Ship, { x: 440, y: 620 });
  },
  update(w) {
    changeLevel(w);
    bloom(w);
  },
  contacts: [
    touch(Ship, STARS, (_ship, _star, w) => w.state.graze++, { margin: 12, pierce: true }),
    touch(Ship, STARS, () => {}),
  ],
});
