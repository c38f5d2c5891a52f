import { atan2, bearing, cos, linear, Rng, sin, sineIn, sineInOut, sineOut, wrapAngle } from 'tamaya';
import { describe, expect, test } from 'vitest';

const rng = new Rng(7);
const samples = Array.from({ length: 20_000 }, () => rng.spread(720));
const worst = (error) => Math.max(...samples.map((value, i) => Math.abs(error(value, samples.at(i - 1)))));

describe('trigonometry', () => {
  test('is exact on the axes', () => {
    expect([0, 90, 180, 270, 360, -90, 3690].map(sin)).toEqual([0, 1, 0, -1, 0, -1, 1]);
    expect([0, 90, 180, 270, 360, -90, 3690].map(cos)).toEqual([1, 0, -1, 0, 1, 0, 0]);
    expect([atan2(0, 5), atan2(5, 0), atan2(0, -5), atan2(-5, 0), atan2(5, 5), atan2(-5, -5)]).toEqual([
      0, 90, 180, -90, 45, -135,
    ]);
  });

  test('agrees with the built-in functions', () => {
    expect(worst((a) => sin(a) - Math.sin((a * Math.PI) / 180))).toBeLessThan(1e-14);
    expect(worst((a) => cos(a) - Math.cos((a * Math.PI) / 180))).toBeLessThan(1e-14);
    expect(worst((y, x) => atan2(y, x) - (Math.atan2(y, x) * 180) / Math.PI)).toBeLessThan(1e-12);
  });

  test('mirrors exactly', () => {
    expect(worst((a) => sin(a) + sin(-a))).toBe(0);
    expect(worst((a) => cos(a) - cos(-a))).toBe(0);
  });

  test('gives a finite angle for no distance, and wraps', () => {
    expect(bearing({ x: 3, y: 3 }, { x: 3, y: 3 })).toBe(0);
    expect([190, -190, 180, 720].map(wrapAngle)).toEqual([-170, 170, -180, 0]);
  });

  test('eases run from 0 to 1', () => {
    for (const ease of [linear, sineIn, sineOut, sineInOut]) expect([ease(0), ease(1)]).toEqual([0, 1]);
  });
});

describe('random numbers', () => {
  const draws = (seed, draw, length = 1000) => {
    const rng = new Rng(seed);
    return Array.from({ length }, () => draw(rng));
  };

  test('repeat for a seed, and differ between seeds, large and negative ones included', () => {
    const firsts = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1, 2 ** 50].map((seed) => new Rng(seed).next());
    expect(new Set(firsts).size).toBe(firsts.length);
    expect(draws(5, (rng) => rng.next())).toEqual(draws(5, (rng) => rng.next()));
  });

  test('whole numbers include both ends, evenly', () => {
    const rolls = draws(1, (rng) => rng.int(-2, 2), 50_000);
    for (const face of [-2, -1, 0, 1, 2])
      expect(rolls.filter((roll) => roll === face).length / rolls.length).toBeCloseTo(0.2, 2);
  });

  test('shuffle into every order evenly, and leave the list alone', () => {
    const letters = Object.freeze(['a', 'b', 'c']);
    const deals = draws(1, (rng) => rng.shuffle(letters).join(''), 60_000);
    for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])
      expect(deals.filter((deal) => deal === order).length / deals.length).toBeCloseTo(1 / 6, 2);
  });

  test('refuse to pick from nothing', () => {
    expect(() => new Rng(1).pick([])).toThrow('at least one choice');
  });
});
