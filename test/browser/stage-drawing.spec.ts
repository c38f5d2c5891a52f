// Where things are drawn, read back from the canvas.
import { expect } from '@playwright/test';
import { test } from './support/stage-fixture.ts';

test('bullets and actors are drawn where the world says, between ticks too', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, bullet, actor, block, RED, GREEN } = bundle;
    const [Dot, Box] = [bullet('dot', { speed: 20 }), actor('box')];
    const setup = (w) => {
      w.fire(Dot, { x: 20, y: 30, angle: 0 });
      w.spawn(Box, { x: 150, y: 20, angle: 90, speed: 12 });
    };
    const square = block(GREEN);
    const game = await toy({ setup }, (show) => {
      show.bullet(Dot, block(RED), { pop: 0 });
      show.actor(Box, (pen) => pen.draw(square));
    });
    game.step(3);
    return [0, 0.25, 1].map((alpha) => [RED, GREEN].map((colour) => game.shoot(alpha).find(colour)));
  });
  const at = (x, y) => ({ x, y, width: 8, height: 8 });
  expect(seen).toEqual([
    [at(60, 30), at(150, 44)],
    [at(65, 30), at(150, 47)],
    [at(80, 30), at(150, 56)],
  ]);
});

test('a new bullet sits at its muzzle, and shrinks to its size', async ({ page }) => {
  const [early, late, grown] = await page.evaluate(async () => {
    const { toy, bullet, block, RED } = bundle;
    const Dot = bullet('dot', { speed: 10 });
    const update = (w) => w.tick === 2 && w.fire(Dot, { x: 50, y: 80, angle: 0 });
    const game = await toy({ update }, (show) => show.bullet(Dot, block(RED), { pop: 1 }));
    game.step(2);
    const born = [0, 1].map((alpha) => game.shoot(alpha).find(RED));
    game.step(6);
    return [...born, game.shoot().find(RED)];
  });
  expect(early).toEqual({ x: 50, y: 80, width: 16, height: 16 });
  expect(late).toMatchObject({ x: 50, y: 80 });
  expect(grown).toEqual({ x: 110, y: 80, width: 8, height: 8 });
});

test('a bullet points along its heading at speed 0 and is scaled, unless it is upright', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, bullet, block, RED, GREEN } = bundle;
    const [Dart, Gift] = [bullet('dart'), bullet('gift')];
    const setup = (w) => {
      w.fire(Dart, { x: 50, y: 80, angle: 90, scale: 2 });
      w.fire(Gift, { x: 150, y: 80, angle: 90 });
    };
    const game = await toy({ setup }, (show) => {
      show.bullet(Dart, block(RED, 20, 4));
      show.bullet(Gift, block(GREEN, 20, 4), { role: 'item' });
    });
    game.step(10);
    return [RED, GREEN].map((colour) => game.shoot().find(colour));
  });
  expect(seen).toEqual([
    { x: 50, y: 80, width: 8, height: 40 },
    { x: 150, y: 80, width: 20, height: 4 },
  ]);
});

test('items lie below machines, hazards above glow, and small hazards above large', async ({ page }) => {
  const outwards = await page.evaluate(async () => {
    const { toy, bullet, actor, block, RED, GREEN, BLUE } = bundle;
    const [Small, Large, Gift, Box] = [bullet('small'), bullet('large'), bullet('gift'), actor('box')];
    const setup = (w) => {
      for (const kind of [Small, Large, Gift]) w.fire(kind, { x: 100, y: 80 });
      w.spawn(Box, { x: 100, y: 80 });
    };
    const game = await toy({ setup }, (show) => {
      show.bullet(Small, block(RED, 10));
      show.bullet(Large, block(GREEN, 30));
      show.bullet(Gift, block('#FFFF00', 90), { role: 'item' });
      show.actor(Box, (pen) => {
        pen.box(50, 50, { tint: RED, layer: 'glow' });
        pen.box(70, 70, { tint: BLUE });
      });
    });
    game.step(10);
    const picture = game.shoot();
    return [0, 10, 20, 30, 40].map((gap) => picture.at(100 + gap, 80).join());
  });
  expect(outwards).toEqual(['255,0,0', '0,255,0', '255,0,255', '0,0,255', '255,255,0']);
});

test('the last of a million bullets is drawn, and none is left behind when they go', async ({ page }) => {
  const [full, empty] = await page.evaluate(async () => {
    const { toy, bullet, block, RED, GREEN } = bundle;
    const [Crowd, Last] = [bullet('crowd', { margin: 999 }), bullet('last')];
    const update = (w) => {
      if (w.tick === 1) w.fire(Last, { x: 150, y: 40 });
      if (w.tick === 2) w.fire(Crowd, { x: -500, y: 0, ring: 999_998 });
      if (w.tick === 2) w.fire(Crowd, { x: 40, y: 100 });
      if (w.tick === 3) w.cancel([Crowd, Last]);
    };
    const game = await toy({ update }, (show) => {
      show.bullet(Crowd, block(GREEN, 10), { pop: 0 });
      show.bullet(Last, block(RED), { pop: 0 });
      show.on('cancelled', () => {});
    });
    const pictures = [1, 2, 3].map(() => {
      game.step();
      return game.shoot();
    });
    return pictures.slice(1).map((picture) => [picture.find(GREEN), picture.find(RED)]);
  });
  expect(full).toMatchObject([
    { x: 40, y: 100 },
    { x: 150, y: 40 },
  ]);
  expect(empty).toEqual([null, null]);
});

for (const [name, shape, width, height] of [
  ['circle', { radius: 20 }, 40, 40],
  ['box', { box: [50, 20] }, 50, 20],
  ['capsule', { radius: 10, length: 60 }, 20, 60],
]) {
  test(`the hitbox of a ${name} is outlined exactly, on actors and on bullets`, async ({ page }) => {
    const seen = await page.evaluate(async (shape) => {
      const { toy, bullet, actor, block } = bundle;
      const [Flier, Walker] = [bullet('flier', shape), actor('walker', shape)];
      const update = (w) => {
        if (w.tick === 1) w.fire(Flier, { x: 100, y: 80, angle: 90 });
        if (w.tick === 2) w.cancel(Flier);
        if (w.tick === 2) w.spawn(Walker, { x: 100, y: 80, angle: 90 });
      };
      const dress = (show) => {
        show.bullet(Flier, block('#000000'));
        show.actor(Walker, () => {});
      };
      const game = await toy({ update }, dress, { zoom: 3 });
      return [true, true, false].map((hitboxes) => {
        game.stage.settings = { ...game.stage.settings, hitboxes };
        game.step();
        return game.shoot().find('#7CF29A');
      });
    }, shape);
    const outline = { x: 100, y: 80, width, height };
    expect(seen).toEqual([outline, outline, null]);
  });
}

test('sprites are baked before play, and again only for a very different size', async ({ page }) => {
  const { densities, sizes } = await page.evaluate(async () => {
    const { toy, sprite, block, RED } = bundle;
    const densities = [];
    const late = sprite(8, 8, (ctx) => {
      densities.push(ctx.getTransform().a);
      block(RED).paint(ctx);
    });
    const game = await toy({}, (show) => {
      show.sprites({ nested: [late] });
      show.overlay((pen, w) => w.tick > 0 && pen.draw(late, { x: 40, y: 40 }));
    });
    game.shoot();
    densities.push('play');
    game.step();
    const sizes = [1, 1.1, 2].map((ratio) => {
      game.stage.resize(200, 160, ratio);
      return [game.shoot().find(RED).x, game.stage.canvas.width];
    });
    return { densities, sizes };
  });
  expect(densities).toEqual([2, 'play', 4]);
  expect(sizes).toEqual([
    [40, 200],
    [40, 220],
    [40, 400],
  ]);
});

test('sprites that were not named, or are larger than any texture, are still drawn', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, block, RED, GREEN, BLUE } = bundle;
    const sprites = [block(RED), block(GREEN, 20_000, 10), block(BLUE, 3000, 3000)];
    const places = [
      { x: 40, y: 40 },
      { x: 0, y: 100 },
      { x: 1680, y: 1630 },
    ];
    const game = await toy({}, (show) =>
      show.overlay((pen, w) => {
        for (let i = 0; i < w.tick; i++) pen.draw(sprites[i], places[i]);
      }),
    );
    return [RED, GREEN, BLUE, RED].map((colour, i) => {
      game.shoot();
      if (i < 3) game.step();
      return game.shoot().find(colour);
    });
  });
  expect(seen).toEqual([
    { x: 40, y: 40, width: 8, height: 8 },
    { x: 100, y: 100, width: 200, height: 10 },
    { x: 190, y: 145, width: 20, height: 30 },
    { x: 40, y: 40, width: 8, height: 8 },
  ]);
});

test('once the world has ended, hazards hold still at any alpha and shots fade away', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, bullet, block, RED, GREEN } = bundle;
    const [Theirs, Mine] = ['theirs', 'mine'].map((name) => bullet(name, { speed: 10 }));
    const setup = (w) => {
      w.fire(Theirs, { x: 20, y: 40, angle: 0 });
      w.fire(Mine, { x: 20, y: 100, angle: 0 });
    };
    const game = await toy({ setup, update: (w) => w.tick === 8 && w.end('won') }, (show) => {
      show.bullet(Theirs, block(RED));
      show.bullet(Mine, block(GREEN), { role: 'shot', alpha: 1 });
    });
    game.step(8);
    const shot = game.shoot().find(GREEN).x;
    game.step(20);
    const hazard = [0, 1].map((alpha) => game.shoot(alpha).find(RED).x);
    return { shot, hazard, shotLater: game.shoot().find(GREEN) };
  });
  expect(seen).toEqual({ shot: 100, hazard: [100, 100], shotLater: null });
});

test('the ground of a new level takes the place of the last, and nothing else is painted again', async ({ page }) => {
  const { seen, painted } = await page.evaluate(async () => {
    const { toy, sprite, RED, GREEN, BLUE } = bundle;
    const painted = [];
    // Each is a stripe with nothing round it, so that whatever is left of another would show.
    const stripe = (colour, x, size) =>
      sprite(size, size, (ctx) => {
        painted.push(colour);
        Object.assign(ctx, { fillStyle: colour }).fillRect(x, 0, 10, 10);
      });
    const colours = [RED, GREEN, BLUE];
    const grounds = colours.map((colour, i) => stripe(colour, 20 * i, 600));
    const [named, unnamed] = [stripe('#FFFF00', 0, 30), stripe('#00FFFF', 0, 30)];
    let level = 0;
    const game = await toy({}, (show) => {
      show.sprites(named);
      show.scenery((pen) => pen.draw(grounds[level]));
      show.overlay((pen) => pen.draw(unnamed, { y: 50 }));
    });
    const seen = [0, 1, 2, 0].map((next) => {
      level = next;
      game.stage.reset();
      const picture = game.shoot();
      return [...colours, '#00FFFF'].map((colour) => picture.find(colour)?.x ?? '-').join();
    });
    painted.push('resized');
    game.stage.resize(200, 160, 2);
    game.shoot();
    return { seen, painted: painted.join(' ') };
  });
  expect(seen).toEqual(['5,-,-,5', '-,25,-,5', '-,-,45,5', '5,-,-,5']);
  expect(painted).toBe('#FF0000 #FFFF00 #00FFFF #00FF00 #0000FF #FF0000 resized #FF0000 #FFFF00 #00FFFF');
});

test('the atlas can grow wider and lower at once', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { toy, block, RED, GREEN } = bundle;
    const [squares, ribbon] = [[1, 2, 3].map(() => block(RED, 140)), block(GREEN, 1000, 10)];
    const game = await toy({}, (show) => {
      show.sprites(squares);
      show.overlay((pen, w) => pen.draw(w.tick > 0 ? ribbon : squares[0], { x: 80, y: 80 }));
    });
    const before = game.shoot().find(RED).width;
    game.step();
    return [before, game.shoot().find(GREEN).width, game.stage.canvas.getContext('webgl2').getError()];
  });
  expect(seen).toEqual([140, 200, 0]);
});
