// An author's page with a sprite sheet and two sound files. The test copies it into a folder beside them.
import { kit } from 'tamaya';
import { arcade, cabinet, look, sheet, tuneFile } from 'tamaya/browser';
import pingUrl from './ping.wav';
import shipsUrl from './ships.png';
import themeUrl from './theme.wav';

const { actor, game } = kit({ state: { score: 1 } });
const Ship = actor('ship');
const rules = game({
  id: 'own-files',
  field: [200, 200],
  setup: (w) => w.spawn(Ship, { x: 100, y: 100 }),
  update(w) {
    if (w.tick % 10 === 0) w.cue('ping');
    if (w.tick === 6000) w.end('won');
  },
});

const asked = new URLSearchParams(location.search);
const ship = sheet(asked.get('image') ?? shipsUrl, { grid: [1, 1], scale: 40, pixelArt: true }).frame(1);

arcade([
  cabinet({
    rules,
    look: look(rules, (show) => show.actor(Ship, (pen) => pen.draw(ship))),
    sound: { effects: [{ cue: 'ping', play: { file: asked.get('sound') ?? pingUrl } }], tune: tuneFile(themeUrl) },
  }),
]);
