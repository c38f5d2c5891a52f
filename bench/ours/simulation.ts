// Tamaya's side of the simulated workloads, on the public API alone.
import { type BulletKind, bullet, type Game, home, kit, start, type World } from 'tamaya';
import { type Contender, ENEMY_RADIUS, type Launch, type Scene, SHIP, SHOT_RADIUS, shipAt } from '../scenes.ts';

export const { actor, touch, game } = kit({ state: { contacts: 0 } });
type State = { contacts: number };

export function count(_actor: unknown, _bullet: unknown, w: { state: State }): void {
  w.state.contacts++;
}

/** Runs a game, and keeps the scene's number of bullets alive. */
export function keptFull(
  scene: Scene,
  rules: Game<Record<never, never>, State>,
  kinds: BulletKind | BulletKind[],
  fire: (w: World, launch: Launch) => void,
) {
  const run = start(rules);
  const w = run.world;
  for (let i = 0; i < scene.size; i++) fire(w, scene.first());
  return {
    run,
    contacts: 0,
    step: (): void => run.step(),
    tick(): void {
      run.step();
      for (let missing = scene.size - w.count(kinds); missing > 0; missing--) fire(w, scene.next());
      this.contacts = w.state.contacts;
    },
  };
}

const Ship = actor('ship', {
  radius: SHIP.hit,
  update(ship, w) {
    ship.moveToward(shipAt(w.tick), Infinity);
  },
});

export function curtainRules(
  { width, height }: Scene,
  kinds: BulletKind | BulletKind[],
): Game<Record<never, never>, State> {
  return game({
    id: 'curtain',
    field: [width, height],
    margin: 0,
    setup: (w) => w.spawn(Ship, shipAt(0)),
    contacts: [touch(Ship, kinds, count, { margin: SHIP.graze - SHIP.hit, pierce: true }), touch(Ship, kinds, count)],
  });
}

export function curtain(scene: Scene): Contender {
  const Orb = bullet('orb', { radius: 4 });
  const straight = (w: World, { x, y, angle, speed, radius }: Launch): void =>
    w.fire(Orb, { x, y, angle, speed, scale: radius / 4 });
  const curved = (w: World, { x, y, angle, speed, radius, turn, gain }: Launch): void =>
    w.fire(Orb, { x, y, angle, speed, scale: radius / 4, turn, accelerate: gain });
  return keptFull(scene, curtainRules(scene, Orb), Orb, scene.curves ? curved : straight);
}

export function swarm(scene: Scene): Contender {
  const { width, height, floor, enemies } = scene;
  const bottom = floor - ENEMY_RADIUS;
  const Enemy = actor('enemy', {
    radius: ENEMY_RADIUS,
    edges: 'bounce',
    update:
      floor === height
        ? undefined
        : (enemy) => {
            if (enemy.y + enemy.vy <= bottom) return;
            enemy.y = 2 * bottom - enemy.y;
            enemy.vy = -enemy.vy;
          },
  });
  const Shot = bullet('shot', { radius: SHOT_RADIUS, steps: scene.homes ? [home(Enemy)] : [] });
  const rules = game({
    id: 'swarm',
    field: [width, height],
    margin: 0,
    setup(w) {
      for (const { x, y, angle, speed, radius } of enemies)
        w.spawn(Enemy, { x, y, angle, speed, scale: radius / ENEMY_RADIUS });
    },
    contacts: [touch(Enemy, Shot, count)],
  });
  return keptFull(scene, rules, Shot, (w, { x, y, angle, speed }) => w.fire(Shot, { x, y, angle, speed }));
}
