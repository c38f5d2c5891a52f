// Enfilade: a tower defence in which a shell's flight is its cannon's reload, and the player builds lines of fire.
import { SECOND } from 'tamaya';
import { playBosses } from './bosses.ts';
import { Foes } from './foes.ts';
import { HEIGHT, WIDTH } from './grid.ts';
import { hits } from './hits.ts';
import { game, type World } from './kit.ts';
import { GIFT_AT, TAUGHT_MAP } from './lessons.ts';
import { MAPS, mapOf } from './maps.ts';
import { march } from './march.ts';
import { erect, obey, survey } from './orders.ts';
import { Cannon, Mirror, PIECES, TILT_STEP } from './pieces.ts';
import { muster } from './roster.ts';
import { banking, serveGuns } from './towers.ts';
import { endless, phases } from './waves.ts';

function setup(w: World): void {
  const { cannons, mirrors } = mapOf(w);
  for (const tile of cannons) erect(w, { ...Cannon.data, tile, footing: 'movable', worth: PIECES.cannon.price });
  for (const { tile, angle } of mirrors) erect(w, { ...Mirror.data, tile, footing: 'fixed', tilt: angle / TILT_STEP });
  survey(w);
  w.state.coming = muster(w, 1);
  w.state.comingAt = (w.level === TAUGHT_MAP ? 1 : 20) * SECOND;
}

function update(w: World): void {
  for (const order of w.input.orders) obey(w, order);
  if (w.tick === GIFT_AT) {
    w.state.freeMirrors++;
    w.cue('gift');
  }
  const foes = w.all(Foes);
  march(w, foes);
  playBosses(w, mapOf(w).boss);
  serveGuns(w, foes);
}

export default game({
  id: 'enfilade',
  field: [WIDTH, HEIGHT],
  difficulties: ['easy', 'normal', 'hard'],
  levels: Object.keys(MAPS),
  setup,
  update,
  contacts: [...hits, banking],
  phases,
  endless,
});
