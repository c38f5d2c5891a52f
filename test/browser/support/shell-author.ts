// An author's page: rules alone, with difficulties, a second button and a fault in tick 90.
import { bullet, button, kit, stick, UP } from 'tamaya';
import { arcade, cabinet } from 'tamaya/browser';

const { actor, game } = kit({
  input: { move: stick(), fire: button({ every: 5 }), dropBomb: button() },
  state: { score: 0, lives: 3 },
});
const Shot = bullet('shot', { radius: 3, speed: 9 });
const Ship = actor('ship', {
  radius: 4,
  angle: UP,
  update(ship, w) {
    ship.move(w.input.move, 3);
    if (w.input.fire.triggered) ship.fire(Shot);
    if (w.input.dropBomb.pressed) w.state.score += w.difficulty === 'hard' ? 200 : 100;
    if (w.state.score > 0 && w.tick === 90) throw new TypeError('<b>no</b> such wing');
  },
});
const rules = game({
  id: 'first-flight',
  field: [300, 400],
  player: Ship,
  difficulties: ['easy', 'normal', 'hard'],
  setup: (w) => w.spawn(Ship, { x: 150, y: 300 }),
});

arcade([cabinet({ rules })]);
