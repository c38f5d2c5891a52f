import { expect } from '@playwright/test';
import rules from '../../games/enfilade/rules/index.ts';
import { play } from '../../src/bots/index.ts';
import { expectSoundMenu, pixelsOf } from './support/shell-checks.ts';
import { PAD, test } from './support/shell-page.ts';

const action = (page, name) => page.locator(`[data-action=${name}]`);

async function placeOf(arcade, [column, row]) {
  const { x, y, width, height } = await arcade.fieldBox();
  return [x + ((column + 0.5) * width) / 10, y + ((row + 0.5) * height) / 15];
}

/** A device with a pointer. A finger previews with its first tap and confirms with its second. */
function pointing(arcade, page, taps, at, on) {
  const repeat = async (times, act) => {
    for (let i = 0; i < times; i++) await act().then(() => arcade.frames(2));
  };
  const tile = (place, times) => repeat(times, async () => at(...(await placeOf(arcade, place))));
  const open = (name) => repeat(1, () => on(action(page, name)));
  return {
    select: (place) => tile(place, 1),
    open,
    press: (name) => repeat(taps, () => on(action(page, name))),
    target: (place) => tile(place, taps),
    lockOn: (place) => tile(place, taps),
    call: () => open('call'),
    hold: () => repeat(1, () => on(page.getByRole('button', { name: /^Hold/ }))),
    leave: async () => (await arcade.button('Close').count()) && repeat(1, () => on(arcade.button('Close'))),
  };
}

/** A device with directions and buttons. It steers to a button by looking where that is. */
function steering(page, hit) {
  let cursor = [5, 7];
  async function go([column, row]) {
    for (let x = cursor[0]; x !== column; x += Math.sign(column - x)) await hit(x < column ? 'right' : 'left');
    for (let y = cursor[1]; y !== row; y += Math.sign(row - y)) await hit(y < row ? 'down' : 'up');
    cursor = [column, row];
    await hit('confirm');
  }
  const wayTo = (name) =>
    action(page, name).evaluate((button) => {
      const [to, from] = [button, document.activeElement].map((element) => element.getBoundingClientRect());
      if (button === document.activeElement) return 'confirm';
      if (Math.abs(to.y - from.y) > 9) return to.y > from.y ? 'down' : 'up';
      return to.x > from.x ? 'right' : 'left';
    });
  async function press(name) {
    for (let step = 0; step < 12; step++) {
      const way = await wayTo(name);
      await hit(way);
      if (way === 'confirm') return;
    }
    throw new Error(`never reached ${name}`);
  }
  async function leave() {
    await hit('cancel');
    await hit('cancel');
  }
  /** The cursor goes back to the tower by itself. */
  async function lockOn(place) {
    const tower = cursor;
    await go(place);
    cursor = tower;
  }
  return {
    select: go,
    target: go,
    lockOn,
    open: press,
    press,
    leave,
    call: () => hit('call'),
    hold: () => hit('hold'),
  };
}

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const COMMAND_KEYS = { confirm: 'KeyZ', cancel: 'KeyX', call: 'KeyC', hold: 'KeyB' };
const BUTTONS = { up: PAD.UP, down: PAD.DOWN, left: PAD.LEFT, right: PAD.RIGHT };
const COMMAND_BUTTONS = { confirm: PAD.A, cancel: PAD.B, call: PAD.X, hold: 4 };

const DEVICES = {
  mouse: (arcade, page) =>
    pointing(
      arcade,
      page,
      1,
      (x, y) => page.mouse.click(x, y),
      (button) => button.click({ force: true }),
    ),
  touch: (arcade, page) =>
    pointing(
      arcade,
      page,
      2,
      (x, y) => page.touchscreen.tap(x, y),
      (button) => button.tap({ force: true }),
    ),
  keys: (arcade, page) =>
    steering(page, async (name) => {
      await page.keyboard.press(KEYS[name] ?? COMMAND_KEYS[name]);
      await arcade.frames(2);
    }),
  pad: (arcade, page) => steering(page, (name) => arcade.tapPad(BUTTONS[name] ?? COMMAND_BUTTONS[name])),
};

for (const [device, handsOf] of Object.entries(DEVICES)) {
  test.describe(`by ${device} alone`, () => {
    const isPhone = device === 'touch';
    test.use({ viewport: isPhone ? { width: 360, height: 740 } : { width: 1000, height: 600 }, hasTouch: isPhone });

    test('while time is held: sell, build, upgrade, aim, move and call', async ({ arcade, page, site }) => {
      await arcade.open(`${site.url}?game=enfilade&level=gate&seed=3&play`);
      await arcade.frames(2);
      const hands = handsOf(arcade, page);
      const row = (label) => page.locator('.rows div', { hasText: label }).locator('dd');
      const shows = (text) => expect(page.locator('.cabinet')).toContainText(text);
      await hands.hold();
      const { tick } = await arcade.status();

      for (const starter of [
        [3, 8],
        [4, 12],
      ]) {
        await hands.select(starter);
        await hands.press('sell');
        await hands.leave();
      }
      await expect(row('Gold')).toHaveText('144');

      await hands.select([4, 11]);
      await hands.open('cannon');
      await hands.target([5, 11]);
      await expect(page.locator('.refusal')).toHaveText('That is the road');
      await expect(row('Gold')).toHaveText('144');
      await hands.target([4, 11]);
      await expect(row('Gold')).toHaveText('84');
      await hands.leave();

      await hands.select([4, 11]);
      await hands.press('upgrade');
      await expect(row('Gold')).toHaveText('24');
      await hands.leave();

      await hands.select([4, 11]);
      await hands.open('targeting');
      await hands.press('strong');
      await hands.open('lock');
      await hands.lockOn([4, 10]);
      await shows(/Cannon II.*Damage\s*17.*Target\s*Lock/);
      await hands.leave();

      await hands.select([4, 11]);
      await hands.press('sell');
      await expect(row('Gold')).toHaveText('144');
      await hands.leave();

      await hands.select([7, 8]);
      await hands.open('move');
      await hands.target([6, 8]);
      await expect(action(page, 'move')).toBeVisible();
      await hands.leave();

      expect((await arcade.status()).tick - tick).toBeLessThan(20);
      await hands.call();
      await expect(row('Wave')).toHaveText('1 / 15');
      await expect(row('Gold')).toHaveText('164');
    });
  });
}

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  for (const language of ['en', 'ja']) {
    test(`time can be held whatever is selected or in hand, and all is legible, in ${language}`, async ({
      arcade,
      page,
      site,
    }) => {
      await arcade.open(`${site.url}?game=enfilade&level=gate&seed=3&lang=${language}&play`);
      const hands = DEVICES.touch(arcade, page);
      await hands.select([5, 11]);
      const place = await page.locator('.time').boundingBox();
      const steps = [
        () => hands.open('cannon').then(() => hands.select([4, 11])),
        () => hands.select([4, 11]).then(() => hands.select([3, 8])),
        () => hands.open('targeting'),
      ];
      for (const step of steps) {
        await step();
        const { x, y } = await page.locator('.time').boundingBox();
        expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(1);
        await expectSoundMenu(page, language);
      }
    });
  }
});

test('a map looks the same after all the others as when it is the first', async ({ arcade, page, site }) => {
  const warnings = [];
  page.on('console', (message) => /overflows|INVALID/.test(message.text()) && warnings.push(message.text()));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await arcade.open(`${site.url}?game=enfilade&seed=3`);
  const pictures = [];
  for (const level of [...rules.levels, rules.levels[0]]) {
    await page.locator('[data-name=levels]').click({ force: true });
    await page.locator(`[data-level=${level}]`).click({ force: true });
    pictures.push((await pixelsOf(page)).bytes);
  }
  const changed = (picture) => picture.filter((value, at) => Math.abs(value - pictures[0][at]) > 8).length;
  const shares = pictures.slice(1).map((picture) => changed(picture) / picture.length);
  expect(shares.pop()).toBeLessThan(0.01);
  expect(Math.min(...shares)).toBeGreaterThan(0.1);
  expect(warnings).toEqual([]);
});

test('an untouched page ends as the idle bot does', async ({ arcade, site }) => {
  await arcade.open(`${site.url}?game=enfilade&difficulty=hard&seed=5&play`);
  await arcade.playOut();
  const { ticks, score, hash } = play(rules, { seed: 5, difficulty: 'hard' });
  expect(await arcade.status()).toMatchObject({ screen: 'over', tick: ticks, score, hash });
});
