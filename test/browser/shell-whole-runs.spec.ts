import { expect } from '@playwright/test';
import boss from '../../games/classics/boss/rules.ts';
import cannons from '../../games/classics/cannons/rules.ts';
import circles from '../../games/classics/circles/rules.ts';
import machineGun from '../../games/classics/machine-gun/rules.ts';
import { play } from '../../src/bots/index.ts';
import { fingerOn, PAD, test } from './support/shell-page.ts';

const again = (page) => page.getByRole('button', { name: /^(Play again|Retry)$/ });

/** Presses near the bottom middle of the field, where a cannon stands, and drags up and to the left. */
async function drag(arcade, pointer) {
  const { x, y, width, height } = await arcade.fieldBox();
  await pointer.down(x + 0.35 * width, y + 0.92 * height);
  await arcade.frames(10);
  await pointer.move(x + 0.3 * width, y + 0.55 * height);
  await arcade.frames(30);
  await pointer.up();
}

const DEVICES = {
  keyboard: {
    choose: (_arcade, page) => page.keyboard.press('Enter'),
    async steer(arcade, page) {
      for (const key of ['ArrowLeft', 'KeyZ']) await page.keyboard.down(key);
      await arcade.frames(30);
      for (const key of ['ArrowLeft', 'KeyZ']) await page.keyboard.up(key);
    },
  },
  gamepad: {
    choose: (arcade) => arcade.tapPad(PAD.A),
    async steer(arcade) {
      await arcade.holdPad([PAD.A], [-1, 0, 0, 0]);
      await arcade.frames(30);
      await arcade.holdPad();
    },
  },
  mouse: {
    choose: (_arcade, _page, button) => button.click(),
    steer: (arcade, { mouse }) =>
      drag(arcade, {
        down: (x, y) => mouse.move(x, y).then(() => mouse.down()),
        move: (x, y) => mouse.move(x, y),
        up: () => mouse.up(),
      }),
  },
  touch: {
    choose: (_arcade, _page, button) => button.tap(),
    steer: async (arcade, page) => drag(arcade, await fingerOn(page)),
  },
};

for (const [device, { choose, steer }] of Object.entries(DEVICES)) {
  test.describe(`by ${device} alone`, () => {
    test.use({ viewport: { width: 360, height: 740 }, hasTouch: device === 'touch' });

    for (const rules of [boss, circles, machineGun, cannons]) {
      test(`${rules.id} goes from its title to its results and starts again`, async ({ arcade, page, site }) => {
        await arcade.open(`${site.url}?game=${rules.id}&seed=3`);
        await choose(arcade, page, arcade.button('Play'));
        expect(await arcade.screen()).toBe('playing');
        await steer(arcade, page);
        await arcade.playOut();
        const { screen, hash } = await arcade.status();
        expect(screen).toBe('over');
        expect(hash).not.toBe(play(rules, { seed: 3 }).hash);
        await choose(arcade, page, again(page));
        expect(await arcade.screen()).toBe('playing');
      });
    }
  });
}
