// Fuse in the arcade: every device, both languages, and a page that nobody touches.
import { expect } from '@playwright/test';
import rules, { FOCUS_SPEED, HOME, SPEED } from '../../games/fuse/rules/index.ts';
import { play } from '../../src/bots/index.ts';
import { expectSoundMenu } from './support/shell-checks.ts';
import { inStorage, PAD, test } from './support/shell-page.ts';

const RIGHT_BUMPER = 5;
const reading = (page, label) =>
  page
    .locator('.rows .reading')
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator('dd');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each starts the game, holds the ship's course to the left, holds focus too, and strikes a spark. */
const DEVICES = {
  keyboard: (_arcade, { keyboard }) => ({
    start: () => keyboard.press('Enter'),
    steer: () => keyboard.down('ArrowLeft'),
    focus: () => keyboard.down('ShiftLeft'),
    spark: () => keyboard.press('KeyX'),
  }),
  gamepad: (arcade) => ({
    start: () => arcade.tapPad(PAD.A),
    steer: () => arcade.holdPad([], [-1, 0, 0, 0]),
    focus: () => arcade.holdPad([RIGHT_BUMPER], [-1, 0, 0, 0]),
    spark: () => arcade.tapPad(PAD.B),
  }),
  mouse: (arcade, { mouse }) => ({
    start: () => arcade.button('Play').click(),
    async steer() {
      const { x, y, width } = await arcade.fieldBox();
      await mouse.move(x + 2, y + (HOME.y * width) / rules.field[0]);
    },
    focus: () => mouse.down({ button: 'middle' }),
    spark: () => mouse.down({ button: 'right' }),
  }),
  async touch(arcade, page) {
    const session = await page.context().newCDPSession(page);
    const fingers = [];
    async function touch(id, place) {
      const [type, name] = fingers[id] ? ['touchMove', 'pointermove'] : ['touchStart', 'pointerdown'];
      const seen = await page.evaluateHandle(
        (name) => ({ event: new Promise((heard) => addEventListener(name, heard, { once: true, capture: true })) }),
        name,
      );
      fingers[id] = { id, ...place };
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingers });
      await seen.evaluate(({ event }) => event.then(() => undefined));
    }
    return {
      start: () => arcade.button('Play').tap(),
      async steer() {
        const { x, y } = await centreOf(page.locator('.field canvas'));
        await touch(0, { x, y });
        await arcade.frames(1);
        await touch(0, { x: x - 160, y });
      },
      focus: async () => touch(1, await centreOf(arcade.button('Focus'))),
      spark: async () => touch(2, await centreOf(arcade.button('Spark'))),
    };
  },
};

for (const [device, takeUp] of Object.entries(DEVICES)) {
  test.describe(`by ${device} alone`, () => {
    test.use({ viewport: { width: 360, height: 740 }, hasTouch: device === 'touch' });

    test('the ship flies, slows with focus and strikes its spark', async ({ arcade, page, site }) => {
      async function speed() {
        await arcade.frames(2);
        const before = await arcade.status();
        await arcade.frames(4);
        const after = await arcade.status();
        return (before.player.x - after.player.x) / (after.tick - before.tick);
      }
      await arcade.open(`${site.url}?game=fuse&seed=3`);
      const hands = await takeUp(arcade, page);
      await hands.start();
      await arcade.frames(2);
      await hands.steer();
      expect(await speed()).toBeCloseTo(SPEED, 1);
      await hands.focus();
      expect(await speed()).toBeCloseTo(FOCUS_SPEED, 1);
      await expect(reading(page, 'Sparks')).toHaveText('1');
      await hands.spark();
      await arcade.frames(12);
      await expect(reading(page, 'Sparks')).toHaveText('0');
    });
  });
}

test('an untouched page is asked to continue, and ends as the idle bot does', async ({ arcade, page, site }) => {
  await arcade.open(`${site.url}?game=fuse&seed=5&play`);
  const idle = play(rules, { seed: 5 });
  while ((await arcade.status()).tick < idle.ticks - 400) await arcade.frames(20, { hz: 8 });
  await expect(page.getByText('Continue?')).toBeVisible();
  await arcade.playOut();
  expect(await arcade.status()).toMatchObject({ screen: 'over', tick: idle.ticks, hash: idle.hash });
});

test('in Japanese the title, the lessons and the panel are Japanese, and a continue records the score that it wipes', async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open(`${site.url}?game=fuse&seed=5&lang=ja&difficulty=hard`);
  await expect(page.getByRole('heading', { name: '導火線' })).toBeVisible();
  await expectSoundMenu(page, 'ja');
  const topOf = async (name) => (await page.getByRole('button', { name }).boundingBox()).y;
  expect(await topOf('ルナティック')).toBe(await topOf('イージー'));
  await page.keyboard.press('Enter');
  await arcade.frames(10, { hz: 8 });
  await expect(page.getByText('押し続けてショット')).toBeVisible();
  const idle = play(rules, { seed: 5, difficulty: 'hard' });
  while ((await arcade.status()).tick < idle.ticks - 400) await arcade.frames(20, { hz: 8 });
  await expect(reading(page, '残機')).toHaveText('0');
  await arcade.frames(40);
  const { score } = await arcade.status();
  expect(score).toBeGreaterThan(0);
  await page.getByRole('button', { name: '続ける' }).click();
  await arcade.frames(12);
  await expect(reading(page, '残機')).toHaveText('3');
  expect((await arcade.status()).score).toBe(0);
  const records = async () => (await inStorage(page, 'getAll')).flatMap(({ record }) => record ?? []);
  await expect.poll(records).toMatchObject([{ game: 'fuse', difficulty: 'hard', outcome: 'lost', score }]);
});
