// Stock art, and the brushes that it is painted with.

export { backdrop } from './backdrop.ts';
export { bulletArt } from './bullets.ts';
export { type ExplosionOptions, effects, type RuptureOptions } from './effects.ts';
export { marks } from './marks.ts';
export { numerals } from './numerals.ts';
export { type Outline, outline } from './outline.ts';
export { type PlateOptions, paint } from './paint.ts';
export { type Enamel, enamel, palette } from './palette.ts';
export { type CloudOptions, sky } from './sky.ts';
export { specks } from './specks.ts';
export { pulse, recoil, shine } from './touches.ts';
