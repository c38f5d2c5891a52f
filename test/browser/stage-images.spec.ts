// Authors' own images, read back from the canvas.
import { expect } from '@playwright/test';
import { test } from './support/stage-fixture.ts';

const [RED, GREEN, BLUE, YELLOW, BLACK] = ['255,0,0', '0,255,0', '0,0,255', '255,255,0', '0,0,0'];

test('frames are cut from a grid or a rectangle, and scaled about their pivot', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, sheet, sprite, png, RED, GREEN, BLUE } = bundle;
    const url = png('.......', '.RR.YY.', '.......', '.GG.BB.', '.......');
    const art = sheet(url, { grid: [2, 1], margin: 1, spacing: 1, scale: 10, pixelArt: true });
    const sprites = [art.frame(0), art.frame(2, { pivot: [0, 1], scale: 5 }), art.frame([5, 3, 1, 1])];
    const whole = sprite(40, 20, png('Y'));
    const game = await toy({}, (show) =>
      show.overlay((pen) => {
        for (const [i, each] of [...sprites, whole].entries()) pen.draw(each, { x: 30 + 40 * i, y: 50 });
      }),
    );
    const picture = game.shoot();
    return [RED, GREEN, BLUE, '#FFFF00'].map((colour) => picture.find(colour));
  });
  expect(seen).toMatchObject([
    { x: 30, y: 50, width: 20, height: 10 },
    { x: 75, y: 48, width: 10, height: 5 },
    { x: 110, y: 50, width: 10, height: 10 },
    { x: 150, y: 50, width: 40, height: 20 },
  ]);
});

test('pixel art is crisp, and no frame takes colour from its neighbours or leaves a seam', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, sheet, png } = bundle;
    const art = sheet(png('BBBBBB', 'BRGBRB', 'BGRBBB', 'BBBBBB'), { scale: 3 });
    const [crisp, smooth] = [true, false].map((pixelArt) => art.frame([1, 1, 2, 2], { pixelArt }));
    const red = art.frame([4, 1, 1, 1], { scale: 7 });
    let draw = (_pen) => {};
    const game = await toy({}, (show) => show.overlay((pen) => draw(pen)));
    const shoot = (zoom, next) => {
      draw = next;
      game.stage.resize(200, 160, zoom);
      return game.shoot();
    };
    const isBlended = ([red, green]) => red > 0 && green > 0;
    return {
      blended: [1, 3].map((zoom) => shoot(zoom, (pen) => pen.tile(crisp)).share(isBlended)),
      isSmooth: shoot(1, (pen) => pen.tile(smooth)).share(isBlended) > 0.2,
      bled: [crisp, smooth].map((each) =>
        shoot(1.7, (pen) => pen.draw(each, { x: 50.3, y: 50.6, angle: 20, scale: 9 })).share(([, , blue]) => blue > 0),
      ),
      seams: shoot(1.7, (pen) => pen.tile(red, { x: 0.4, y: 0.7 })).share((pixel) => pixel.join() !== '255,0,0'),
    };
  });
  expect(seen).toEqual({ blended: [0, 0], isSmooth: true, bled: [0, 0], seams: 0 });
});

test('animations run on actors, bullets, scenery and particles, and one that does not loop stops', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, sheet, animation, png, actor, bullet } = bundle;
    const frames = sheet(png('RG', 'BY'), { grid: [1, 1], scale: 10 }).frames(0, 2);
    const [looping, once] = [true, false].map((loop) => animation(frames, { ticks: 4, loop }));
    const [Bird, Egg] = [actor('bird'), bullet('egg')];
    const setup = (w) => {
      w.spawn(Bird, { x: 20, y: 20 });
      w.fire(Egg, { x: 40, y: 20 });
    };
    const update = (w) => w.tick === 4 && w.cue('puff', { x: 100, y: 20 });
    const game = await toy({ setup, update }, (show) => {
      show.actor(Bird, (pen) => pen.draw(looping));
      show.bullet(Egg, looping);
      show.scenery((pen) => {
        pen.draw(once, { x: 60, y: 20 });
        pen.draw(looping, { x: 80, y: 20, time: pen.since('puff') });
      });
      show.on('puff', (fx) => fx.emit(once, { life: 999, rotation: 0 }));
    });
    return [1, 4, 4, 4].map((ticks) => {
      game.step(ticks);
      const picture = game.shoot();
      return [20, 40, 60, 80, 100].map((x) => picture.at(x, 20).join());
    });
  });
  expect(seen).toEqual([
    [RED, RED, RED, RED, BLACK],
    [GREEN, GREEN, GREEN, RED, RED],
    [BLUE, BLUE, BLUE, GREEN, GREEN],
    [RED, RED, BLUE, BLUE, BLUE],
  ]);
});

test('an image that is named after the stage was made appears when it arrives', async ({ page }) => {
  await page.evaluate(async () => {
    const { toy, sprite, png, look } = bundle;
    const game = await toy({}, () => {});
    const late = sprite(20, 20, png('Y'));
    const rules = game.run.game;
    game.stage.show(
      rules,
      look(rules, (show) => show.overlay((pen) => pen.draw(late))),
    );
    game.shoot();
    window.corner = () => game.shoot().at(2, 2).join();
  });
  await expect.poll(() => page.evaluate(() => corner())).toBe(YELLOW);
});

test('a slip or a bad image gets a message that says what is wrong', async ({ page }) => {
  const messages = await page.evaluate(async () => {
    const { toy, sheet, sprite, animation, png } = bundle;
    const art = sheet(png('RRRR', 'RRRR'), { grid: [2, 2] });
    const slips = [
      () => art.frame(2),
      () => art.frame([3, 0, 2, 2]),
      () => sprite(8, 8, png('R'.repeat(8193))),
      () => sprite(8, 8, png('RG').slice(0, 50)),
      () => sprite(8, 8, undefined),
      () => sheet(png('R')).frame(0),
      () => art.frame(0.5),
      () => art.frames(1, 0),
      () => animation([]),
    ];
    const messages = [];
    for (const slip of slips) {
      try {
        const made = slip();
        (await toy({}, (show) => show.sprites(made))).shoot();
      } catch ({ message }) {
        messages.push(message.replace(/^the image "data:image\/png.*\) /, 'IMAGE '));
      }
    }
    return messages;
  });
  expect(messages).toEqual([
    'IMAGE has no frame 2: its 4×2 pixels hold 2 of 2×2',
    'IMAGE has no frame [3, 0, 2, 2]: it is 4×2 pixels',
    'IMAGE is 8193×1 pixels, and a side may be at most 8192',
    'IMAGE did not load: it is missing, damaged, not an image, or closed to this page',
    'an image must be given by its URL, but is "undefined"',
    'frame 0 is given by its number, so its sheet needs a grid such as [16, 16]',
    "a frame's number must be whole and at least 0, but is 0.5",
    "the last frame's number must be whole and at least 1, but is 0",
    'an animation needs at least one frame',
  ]);
});
