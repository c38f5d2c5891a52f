// What every menu and every picture is held to.
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Names that stay in Latin letters in Japanese too. */
const LATIN = /Tamaya|English|Space|Enter|Esc|WebGL|GPU|Hz|ms/gi;

/** Clean under axe, in its language, with readable text and buttons that a finger can hit. */
export async function expectSoundMenu(page, language, menu = '[data-menu]') {
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  const text = await page.locator(menu).innerText();
  if (language === 'ja') expect(text.replace(LATIN, '')).not.toMatch(/[A-Za-z]{2}/);

  const faults = await page.locator(`${menu} :not([hidden])`).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      const isButton = element.matches('button');
      const problems = {
        'small text': Number.parseFloat(getComputedStyle(element).fontSize) < 14,
        'small button': isButton && width > 0 && Math.min(width, height) < 43.9,
        clipped: left < 0 || right > innerWidth || (isButton && element.scrollWidth > element.clientWidth),
      };
      return Object.keys(problems).flatMap((name) => (problems[name] ? `${name}: ${element.outerHTML}` : []));
    }),
  );
  expect(faults).toEqual([]);
}

/** Draws one more frame, without any time passing, and returns the field's pixels. */
export async function pixelsOf(page) {
  const { width, encoded } = await page.evaluate(() => {
    window.stepFrames(1, 0, 1);
    const canvas = document.querySelector('.field canvas');
    const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
    const context = copy.getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, copy.width, copy.height);
    return { width: copy.width, encoded: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')) };
  });
  const bytes = Buffer.from(encoded, 'base64');
  return {
    width,
    bytes,
    at: (x, y) => [...bytes.subarray(4 * (Math.round(y) * width + Math.round(x))).subarray(0, 3)],
  };
}
