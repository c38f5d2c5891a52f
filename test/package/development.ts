// What an author meets while changing the project from `tamaya new`.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../browser/support/shell-page.ts';
import { attempt, serving } from './installing.ts';

const ORIGINAL = readFileSync('template/src/rules.ts', 'utf8');
const MOVING = '    ship.move(w.input.move, 4);';
const LINE = ORIGINAL.split('\n').indexOf(MOVING) + 1;

export function developmentTests(at) {
  const rules = () => join(at.project, 'src/rules.ts');

  test('a saved file returns to the same tick, or says what is in the way', async ({ arcade, errors, page }) => {
    const original = readFileSync(rules(), 'utf8');
    const note = page.locator('#tamaya-note');
    async function save(moving) {
      const reloaded = page.waitForEvent('load');
      writeFileSync(rules(), original.replace(MOVING, moving));
      await reloaded;
    }
    async function returned() {
      await arcade.ready();
      while ((await arcade.screen()) === 'preparing') await arcade.frames();
      return arcade.status();
    }
    const server = await serving(at.project, 'vite', '--host', '127.0.0.1', '--port', '0');
    try {
      await arcade.open(`${server.url}?play`);
      await page.keyboard.down('z');
      await arcade.frames(181);
      await page.keyboard.down('ArrowLeft');
      await arcade.frames(20);
      await page.keyboard.up('ArrowLeft');
      const before = { ...(await arcade.status()), screen: 'paused' };
      expect(before).toMatchObject({ tick: 200, player: { x: 120 } });

      await save('ship.move(w.input.move, 2);');
      expect(await returned()).toMatchObject({ screen: 'paused', tick: 200, player: { x: 160 } });
      await expect(note).toContainText('back at tick 200');

      await save("if (w.tick === 150) w.end('lost');");
      expect(await returned()).toMatchObject({ screen: 'paused', tick: 90 });
      await expect(note).toContainText('The run now ends earlier: it is lost at tick 150 of 200');

      await save('if (w.tick === 100) ship.x += Math.cos(1);');
      expect(await returned()).toMatchObject({ screen: 'paused', tick: 40 });
      const complaint = `src/rules.ts:${LINE}:36: Mistake: Math.cos() differs between browsers; use cos(angle)`;
      await expect(note).toContainText(`The rules now throw at tick 100.\n${complaint}`);
      await expect.poll(server.output).toContain(complaint);

      expect(errors).toEqual([]);
      await save('ship.move((;');
      await expect(page.locator('vite-error-overlay')).toBeAttached();

      // None of those has cost any of the run. The look, which calls Math.sin, draws it.
      await save(MOVING);
      expect(await returned()).toEqual(before);
      errors.length = 0;
      await page.keyboard.press('Escape');
      await arcade.frames(11, { drawn: 1 });
      expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: 210 });
      await expect(note).toBeHidden();

      await save('if (w.tick === 215) ship.x += Math.random();');
      expect(await returned()).toMatchObject({ screen: 'paused', tick: 210 });
      await page.keyboard.press('Escape');
      await arcade.frames(11);
      await expect(note).toContainText(`src/rules.ts:${LINE}:36: Mistake: Math.random() differs from run to run`);
      expect(errors.splice(0)).toEqual([expect.stringContaining('Math.random()')]);
    } finally {
      await page.close();
      server.stop();
      writeFileSync(rules(), original);
    }
  });

  test('its test tells of rules that break determinism, and of a look that is imported with no page', () => {
    const [original, lookTest] = [readFileSync(rules(), 'utf8'), join(at.project, 'test/look.test.ts')];
    writeFileSync(rules(), original.replace(MOVING, 'ship.x += Date.now();'));
    writeFileSync(lookTest, "import '../src/look.ts';");
    const { status, output } = attempt(at.project, 'npm test');
    writeFileSync(rules(), original);
    rmSync(lookTest);
    expect(status).toBe(1);
    expect(output).toContain('Date.now() differs from run to run; count world.tick');
    expect(output).toContain(`src/rules.ts:${LINE}:`);
    expect(output).toContain('tamaya/browser works only in a page');
  });
}
