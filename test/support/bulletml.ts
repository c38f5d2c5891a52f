import { startPattern } from 'tamaya/bots';
import { bulletml } from 'tamaya/bulletml';
import { expect } from 'vitest';

/** Writes an element: `tag('speed', 'relative')(2)`, where the second word is a type or a label. */
export const tag =
  (name, word) =>
  (...parts) => {
    const key = /^(action|bullet|fire)(Ref)?$/.test(name) ? 'label' : 'type';
    return `<${name}${word ? ` ${key}="${word}"` : ''}>${parts.join('')}</${name}>`;
  };
export const [action, fire, bullet, wait, times, term, param] = [
  'action',
  'fire',
  'bullet',
  'wait',
  'times',
  'term',
  'param',
].map((name) => tag(name));
export const direction = (value, type) => tag('direction', type)(value);
export const speed = (value, type) => tag('speed', type)(value);
export const repeat = (count, ...body) => tag('repeat')(times(count), action(...body));
export const changeSpeed = (value, ticks, type) => tag('changeSpeed')(speed(value, type), term(ticks));
export const changeDirection = (value, ticks, type) => tag('changeDirection')(direction(value, type), term(ticks));
export const ref = (kind, label, ...params) => tag(`${kind}Ref`, label)(...params.map((value) => param(value)));
export const top = tag('action', 'top');
export const file = tag('bulletml');
export const VANISH = '<vanish/>';

/** Every bullet that is alive, oldest first, in BulletML's terms. */
export function bulletsOf(run) {
  const round = (value) => Math.round(value * 1e6) / 1e6 + 0;
  return run.world.all(run.bullets.map(({ kind }) => kind)).map(({ x, y, angle, speed, age }) => ({
    x: round(x),
    y: round(y),
    direction: round(round(angle + 450) % 360),
    speed: round(speed),
    firedAt: run.world.tick - age,
  }));
}

/** The bullets after each of so many ticks. */
export function film(text, ticks, options = {}) {
  const run = startPattern(bulletml(text), options);
  return Array.from({ length: ticks }, () => {
    run.step();
    return bulletsOf(run);
  });
}

/** Counts must be equal, and places within 0.01 px. */
export function expectSamples(ours, reference, { countsOnly = false } = {}) {
  const near = (value) => (value === null ? null : expect.toSatisfy((actual) => Math.abs(actual - value) <= 0.01));
  const expected = reference.map(({ tick, fired, alive, meanX, meanY, rms }) =>
    countsOnly ? { tick, fired } : { tick, fired, alive, meanX: near(meanX), meanY: near(meanY), rms: near(rms) },
  );
  expect(ours).toMatchObject(expected);
}
