import { play } from 'tamaya/bots';
import { catalogue } from '../../games/catalogue.ts';

/** Every game that comes with Tamaya, with its bots, by id. */
export const games = Object.fromEntries(
  await Promise.all(
    Object.entries(catalogue).map(async ([id, load]) => {
      const [{ default: game }, { bots }] = await load();
      return [id, { game, bots }];
    }),
  ),
);

/** A bot's whole run, and its replay. */
export function recordedRun(id, bot = 'skilled', seed = 1) {
  const kept = {};
  const onRecorded = (recording) => Object.assign(kept, { replay: recording.replay('test') });
  return { result: play(games[id].game, { seed, bot: games[id].bots[bot], onRecorded }), ...kept };
}
