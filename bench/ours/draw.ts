import { bullet } from 'tamaya';
import { createStage } from 'tamaya/browser';
import { CANVAS_SIDE, withoutRasterising } from '../canvas.ts';
import type { Contender, Scene } from '../scenes.ts';
import { game, keptFull } from './simulation.ts';

/** A tick of the world and a whole frame of the stage, the stock scenery included. */
export async function draw(scene: Scene): Promise<Contender> {
  const Needle = bullet('needle', { radius: 2, length: 8 });
  const rules = game({ id: 'draw', field: [scene.width, scene.height], margin: 0 });
  const world = keptFull(scene, rules, Needle, (w, { x, y, angle, speed }) => w.fire(Needle, { x, y, angle, speed }));
  const stage = await createStage();
  stage.show(rules);
  stage.resize(CANVAS_SIDE * 0.8, CANVAS_SIDE, 1);
  return {
    contacts: 0,
    tick() {
      world.tick();
      stage.afterTick(world.run, []);
      stage.draw(world.run, 0.5);
    },
    settle: withoutRasterising(stage.canvas),
  };
}
