import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { median } from './table.ts';

const TICK = 600;
const EDITS = 20;

/** Curving bullets that stay in the field: by tick 600 there are 100 for each of `arms`, which ends the text. */
const pattern = (arms: number): string => `import { type Actor, bullet, type Script, turn, wait } from 'tamaya';

const Orb = bullet('orb', { radius: 2, speed: 0.3, steps: [turn(0.1), wait(200), turn(-0.05)] });

export default function* spiral(self: Actor): Script {
  for (let angle = 0; ; angle += 7) {
    self.fire(Orb, { x: 200, y: 250, angle, ring: arms });
    yield 6;
  }
}

const arms = ${arms}`;

/** Runs in the page. From the next key press until a picture with that many bullets has been drawn to its last pixel. */
function watchEdit(bullets: number): { time: Promise<number> } {
  const picture = document.querySelector('.lab-field [role=img]');
  const gl = picture?.querySelector('canvas')?.getContext('webgl2');
  if (!picture || !gl) throw new Error('the lab shows no picture');
  let pressedAt = NaN;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { once: true, capture: true });
  const time = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!picture.ariaLabel?.endsWith(`: ${bullets.toLocaleString('en')} bullets`)) return;
      observer.disconnect();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      resolve(performance.now() - pressedAt);
    });
    observer.observe(picture, { attributeFilter: ['aria-label'] });
  });
  return { time };
}

async function timeEdits(page: Page): Promise<number[]> {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(pattern(20));
  await page.getByRole('slider', { name: 'Tick' }).fill(String(TICK));
  await page.getByRole('img', { name: `Tick ${TICK}: 2,000 bullets` }).waitFor();
  await page.locator('.cm-content').focus();
  const times: number[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    // Each edit types over the last digit, at about a typist's pace: 21, 22, … 29, 20, 21 and so on.
    await page.keyboard.press('Shift+ArrowLeft');
    await page.waitForTimeout(200);
    const watch = await page.evaluateHandle(watchEdit, 100 * (20 + (edit % 10)));
    await page.keyboard.press(String(edit % 10));
    times.push(await watch.evaluate(({ time }) => time));
  }
  return times;
}

/** Milliseconds from a key press in the lab to the new picture at tick 600, of 2,000 to 2,900 bullets. */
export async function timeLab(browser: Browser): Promise<{ median: number; slowest: number }> {
  const site = mkdtempSync(join(tmpdir(), 'tamaya-bench-'));
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  try {
    const root = fileURLToPath(new URL('..', import.meta.url));
    const vite = ['node_modules/vite/bin/vite.js', 'build', '--mode', 'lab', '--logLevel', 'error', '--outDir', site];
    if (spawnSync(process.execPath, vite, { cwd: root, stdio: 'inherit' }).status !== 0)
      throw new Error('the lab could not be built');
    const page = await context.newPage();
    await page.goto(`${pathToFileURL(join(site, 'lab.html'))}?lang=en`);
    const times = await timeEdits(page);
    return { median: median(times), slowest: Math.max(...times) };
  } finally {
    await context.close();
    rmSync(site, { recursive: true });
  }
}
