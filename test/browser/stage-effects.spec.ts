// Effects, and the limits that the stage puts on them.
import { expect } from '@playwright/test';
import { test } from './support/stage-fixture.ts';

test('an effect runs by ticks, also after the end; its scar stays until a reset', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, block, RED, GREEN } = bundle;
    const update = (w) => {
      w.cue('pop', { x: 40, y: 40 });
      w.end('won');
    };
    const game = await toy({ update }, (show) =>
      show.on('pop', (fx) => {
        fx.emit(block(RED), { life: 20, angle: 0, speed: 4, fade: 0.01 });
        fx.at(0, 60).after(5).scar(block(GREEN));
        fx.freeze();
      }),
    );
    const look = () => [game.shoot().find(RED)?.x ?? null, game.shoot().find(GREEN)?.y ?? null];
    const seen = { freeze: game.step(), first: look() };
    game.step(9);
    seen.middle = look();
    game.step(600);
    seen.last = look();
    game.stage.reset();
    return { ...seen, reset: look() };
  });
  expect(seen).toEqual({ freeze: 4, first: [44, null], middle: [80, 100], last: [null, 100], reset: [null, null] });
});

test('shake stays within 6 pixels, and obeys the settings', async ({ page }) => {
  const [free, off, calm] = await page.evaluate(async () => {
    const { toy, RED } = bundle;
    const game = await toy({ update: (w) => w.cue('quake') }, (show) => {
      show.overlay((pen) => pen.box(20, 20, { x: 100, y: 80, tint: RED }));
      show.on('quake', (fx) => fx.shake(100));
    });
    const { settings } = game.stage;
    return [{}, { shake: false }, { reducedMotion: true }].map((change) => {
      game.stage.settings = { ...settings, ...change };
      const offsets = Array.from({ length: 8 }, () => {
        game.step();
        const { x, y } = game.shoot(0).find(RED);
        return Math.max(Math.abs(x - 100), Math.abs(y - 80));
      });
      return Math.max(...offsets);
    });
  });
  expect(free).toBeGreaterThanOrEqual(4);
  expect(free).toBeLessThanOrEqual(6);
  expect([off, calm]).toEqual([0, 0]);
});

test('a look that flashes in every tick gets three flashes a second, or none if they are off', async ({ page }) => {
  const counts = await page.evaluate(async () => {
    const game = await bundle.toy({ update: (w) => w.cue('bang') }, (show) => show.on('bang', (fx) => fx.flash(1)));
    const { settings } = game.stage;
    return [{}, { flashes: false }, { reducedMotion: true }].map((change) => {
      game.stage.settings = { ...settings, ...change };
      const levels = Array.from({ length: 61 }, () => {
        game.step();
        return game.shoot().at(5, 5)[0];
      });
      return levels.filter((level, i) => level > (levels[i - 1] ?? 0)).length;
    });
  });
  expect(counts).toEqual([3, 0, 0]);
});

test('a flood of effects is capped, and does not push out a long one', async ({ page }) => {
  const drawn = await page.evaluate(async () => {
    const drawn = { finale: 0, sparks: 0 };
    const update = (w) => {
      if (w.tick === 1) w.cue('finale');
      for (let i = 0; i < 5000; i++) w.cue('spark');
    };
    const game = await bundle.toy({ update }, (show) => {
      show.on('finale', (fx) => fx.play(200, () => drawn.finale++));
      show.on('spark', (fx) => fx.play(40, () => drawn.sparks++));
    });
    game.step(30);
    game.shoot();
    return drawn;
  });
  expect(drawn).toEqual({ finale: 1, sparks: 1499 });
});

test("an effect for the cue's kind is preferred, and the pen knows how long ago a cue came", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, actor } = bundle;
    const [Bell, Drum] = [actor('bell'), actor('drum')];
    const seen = [];
    const setup = (w) => [Bell, Drum].map((kind) => w.spawn(kind, { x: 50, y: 50 }));
    const update = (w) => w.tick <= 2 && w.cue('struck', w.one(w.tick === 1 ? Bell : Drum));
    const game = await toy({ setup, update }, (show) => {
      show.on('struck', Bell, () => seen.push('ring'));
      show.on('struck', () => seen.push('thud'));
      show.actor([Bell, Drum], (pen) => seen.push(pen.since('struck'), String(pen.since('dropped'))));
    });
    game.step(5);
    game.shoot(0.5);
    return seen;
  });
  expect(seen).toEqual(['ring', 'thud', 4.5, 'Infinity', 3.5, 'Infinity']);
});

test('an effect finds the actor of its cue and moves to a place, and calm time stands still', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, actor, actorOf, RED, GREEN } = bundle;
    const Post = actor('post', { data: { goal: 0 } });
    const setup = (w) => [150, 40].map((goal, i) => w.spawn(Post, { x: 20 + i, y: 20, data: { goal } }));
    const update = (w) => w.tick === 1 && w.cue('signal', w.all(Post)[1]);
    const game = await toy({ setup, update }, (show) => {
      show.actor(Post, (pen) => pen.box(4, 4, { y: pen.calmTime, tint: GREEN }));
      show.on('signal', (fx, cue, w) =>
        fx.to({ x: actorOf(cue, Post, w).data.goal, y: 90 }).play(99, (pen) => pen.box(8, 8, { tint: RED })),
      );
    });
    game.step(10);
    const lively = game.shoot();
    game.stage.settings = { ...game.stage.settings, reducedMotion: true };
    return [lively.find(RED), lively.find(GREEN), game.shoot().find(GREEN)];
  });
  expect(seen).toMatchObject([{ x: 40, y: 90 }, { y: 30 }, { y: 20 }]);
});
