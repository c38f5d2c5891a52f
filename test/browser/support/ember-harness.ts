// Runs in the page: Ember's look on a stage, and its soundtrack through the real mixer.
import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { bots } from '../../../games/ember/bots.ts';
import look from '../../../games/ember/look/index.ts';
import { emberFrom } from '../../../games/ember/rules/index.ts';
import { CENTRE } from '../../../games/ember/rules/kit.ts';
import { FOES } from '../../../games/ember/rules/roster.ts';
import { UPGRADES } from '../../../games/ember/rules/upgrades.ts';
import soundtrack from '../../../games/ember/sound/index.ts';
import { record } from './sound-studio.ts';
import { mount } from './stage-harness.ts';

/** The levels of the gun alone at its fastest, of a warning alone, and of a crowded wave with its music. */
export async function levels() {
  const game = emberFrom({ wave: 14, ranks: { feed: 3, dynamo: 3, burst: 3 } });
  const run = start(game);
  const input = pilot(run, bots.skilled);
  const step = (cues = []) => {
    run.step(input(), cues);
    return cues;
  };
  while (run.world.tick < 900) step();
  const whole = await record({
    game,
    soundtrack,
    seconds: 9,
    onTick({ mixer, tick }) {
      if (tick < 90)
        mixer.afterTick(
          run,
          step().filter(({ name }) => name === 'fired'),
        );
      if (tick === 120) mixer.afterTick(run, [{ ...CENTRE, name: 'warning', value: 0 }]);
      if (tick === 270) mixer.startMusic();
      if (tick >= 270) mixer.afterTick(run, step());
    },
  });
  return { gun: whole.level(0.3, 1.5), warning: whole.level(2.05, 2.4), battle: whole.level(4.5, 9), peak: whole.peak };
}

/** How many pixels change with each rank of each upgrade, and as each enemy loses half of its health. */
export async function changes() {
  const game = await mount(emberFrom(), look);
  const { world } = game.run;
  let before = game.shoot();
  function changedBy(change) {
    change();
    const after = game.shoot();
    const pixels = after.differs(before) * 640 * 360;
    before = after;
    return pixels;
  }
  const upgrades = UPGRADES.flatMap((name) =>
    [1, 2, 3].map((rank) => [`${name} ${rank}`, changedBy(() => (world.state.ranks[name] = rank))]),
  );

  const armoured = FOES.filter(({ name }) => name !== 'shell');
  const armour = armoured.map((kind) => {
    const foe = world.spawn(kind, { x: 130, y: 180 });
    const whole = game.shoot();
    foe.hp /= 2;
    // The glow of damage only adds light, so what has darkened is a plate that has gone.
    const darkened = game.shoot().share(([, green], at) => green < whole.data[at + 1] - 40);
    foe.remove();
    return [kind.name, darkened * 640 * 360];
  });
  return { upgrades, armour };
}
