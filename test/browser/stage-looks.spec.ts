// Whole looks, and the stage when the graphics card fails.
import { expect } from '@playwright/test';
import { test } from './support/stage-fixture.ts';

for (const isPartial of [false, true]) {
  test(`the stock look tells the sides apart in a game with ${isPartial ? 'half a' : 'no'} look`, async ({ page }) => {
    const seen = await page.evaluate(async (isPartial) => {
      const { toy, actor, bullet, touch, pointer, RED } = bundle;
      const [Ship, Foe] = [actor('ship', { radius: 4 }), actor('foe', { radius: 16 })];
      const [Mine, Theirs, Coin] = ['mine', 'theirs', 'coin'].map((name) =>
        bullet(name, { radius: 4, item: name === 'coin' }),
      );
      const setup = (w) => {
        w.spawn(Ship, { x: 30, y: 40 });
        w.spawn(Foe, { x: 100, y: 40 });
        for (const [i, kind] of [Mine, Theirs, Coin].entries()) w.fire(kind, { x: 40 + 60 * i, y: 120 });
      };
      const contacts = [touch(Foe, Mine, () => {}), touch(Ship, [Theirs, Coin], () => {})];
      const dress = (show) => show.actor(Foe, (pen) => pen.circle(16, { tint: RED }));
      const input = { aim: pointer({ x: 170, y: 40 }) };
      const game = await toy({ setup, contacts, input, player: Ship }, isPartial ? dress : undefined, { zoom: 3 });
      game.step(10);
      const picture = game.shoot();
      const hueAt = (x, y) => {
        const [red, green, blue] = picture.at(x, y);
        if (Math.max(red, green, blue) < 110) return 'dark';
        if (red > 240 && green + blue === 0) return 'red';
        if (green > red + 50 && blue > red + 50) return 'cyan';
        if (red > green + 50 && blue > green) return 'pink';
        return red > blue + 50 ? 'amber' : 'pale';
      };
      return {
        hitPoint: hueAt(33, 40),
        foe: hueAt(103.5, 40),
        shot: hueAt(38, 122.6),
        hazard: hueAt(105, 120),
        item: hueAt(160, 120),
        crosshair: hueAt(179, 40),
        scenery: hueAt(70, 85),
      };
    }, isPartial);
    expect(seen).toEqual({
      hitPoint: 'cyan',
      foe: isPartial ? 'red' : 'amber',
      shot: 'cyan',
      hazard: 'pink',
      item: 'amber',
      crosshair: 'cyan',
      scenery: 'dark',
    });
  });
}

for (const [id, isStock] of [
  ['boss', false],
  ['boss', true],
  ['circles', false],
  ['machine-gun', false],
  ['cannons', false],
]) {
  const title = `${id}${isStock ? ' in the stock look' : ''}`;
  test(`a whole run of ${title} is drawn with no change to the world and no baking in play`, async ({ page }) => {
    const seen = await page.evaluate(
      async ([id, isStock]) => {
        const { rules, look, bot } = bundle.classics[id];
        const drawn = await bundle.mount(rules, isStock ? undefined : look, { bot, zoom: 0.4 });
        const bare = bundle.play(rules, { bot });
        drawn.stage.settings.hitboxes = isStock;
        drawn.shoot();
        // Every sprite is painted on a canvas of its own.
        const create = document.createElement.bind(document);
        let baked = 0;
        document.createElement = (tag) => {
          baked++;
          return create(tag);
        };
        let whitest = 0;
        for (let tick = 0; tick < bare.ticks + 100; tick += 37) {
          drawn.step(37);
          const white = drawn.shoot(0.5).share((pixel) => pixel.every((value) => value > 250));
          whitest = Math.max(whitest, white);
        }
        return { hashes: [drawn.run.hash(), bare.hash], baked, whitest };
      },
      [id, isStock],
    );
    expect(seen.hashes[0]).toBe(seen.hashes[1]);
    expect(seen.baked).toBe(0);
    expect(seen.whitest).toBeLessThan(0.03);
  });
}

test('reduced motion holds the scenery still', async ({ page }) => {
  const [moving, still] = await page.evaluate(async () => {
    const game = await bundle.toy({});
    return [false, true].map((reducedMotion) => {
      game.stage.settings.reducedMotion = reducedMotion;
      const before = game.shoot();
      game.step(60);
      return game.shoot().differs(before);
    });
  });
  expect(moving).toBeGreaterThan(0.2);
  expect(still).toBe(0);
});

test('a lost context is reported, and comes back with the same picture', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { rules, look, bot } = bundle.classics.boss;
    let heard = () => {};
    const next = () => new Promise((resolve) => (heard = resolve));
    const onContextLost = () => heard('lost');
    const onContextRestored = () => heard(game.read());
    const game = await bundle.mount(rules, look, { bot, onContextLost, onContextRestored });
    while (game.run.world.phase.name !== 'triangle' || game.run.world.phase.age < 90) game.step();
    const before = game.shoot();
    const card = game.stage.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    card.loseContext();
    const report = await next();
    const whileLost = game.shoot().differs(before);
    // The browser only allows a restore once the event of the loss is over.
    await new Promise((resolve) => setTimeout(resolve));
    card.restoreContext();
    const unasked = (await next()).differs(before);
    const redrawn = game.shoot().differs(before);
    game.step(30);
    return { report, whileLost, unasked, redrawn, later: game.shoot().differs(before) };
  });
  expect(seen).toMatchObject({ report: 'lost', unasked: 0, redrawn: 0 });
  expect(seen.whileLost).toBeGreaterThan(0.99);
  expect(seen.later).toBeGreaterThan(0.2);
});

test('a stage that has shown other games, or follows a destroyed one, draws the same picture', async ({ page }) => {
  const differences = await page.evaluate(async () => {
    const { boss, circles } = bundle.classics;
    const first = await bundle.mount(boss.rules, boss.look);
    const wanted = first.shoot();
    first.stage.destroy();
    const second = await bundle.mount(circles.rules, circles.look, { bot: circles.bot });
    second.step(200);
    second.shoot();
    second.stage.show(boss.rules, boss.look);
    second.stage.resize(400, 500, 1);
    second.stage.draw(first.run, 1);
    return second.read().differs(wanted);
  });
  expect(differences).toBe(0);
});

test('a browser with only WebGL 1 gets a NoWebGLError', async ({ page }) => {
  const isRefused = await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === 'webgl2' ? null : getContext.call(this, type, options);
    };
    return bundle.createStage().catch((error) => error instanceof bundle.NoWebGLError);
  });
  expect(isRefused).toBe(true);
});

test('a bad colour or sprite size is refused by name', async ({ page }) => {
  const drawTeal = async () => {
    const game = await bundle.toy({}, (show) => show.overlay((pen) => pen.circle(5, { tint: 'teal' })));
    game.shoot();
  };
  await expect(page.evaluate(drawTeal)).rejects.toThrow('a colour must look like "#4FE3F0", but is "teal"');
  await expect(page.evaluate(() => bundle.sprite(8, Number.NaN, () => {}))).rejects.toThrow(
    "a sprite's height must be above 0, but is NaN",
  );
});
