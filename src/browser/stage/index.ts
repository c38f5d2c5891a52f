// Drawing: the stage, and what a look is written with.
export { type AnimationOptions, animation } from './animation.ts';
export { fade, mix, ramp } from './colour.ts';
export type { Fx, Particles, Spread } from './fx.ts';
export {
  type BulletLook,
  type DrawActor,
  type DrawScene,
  type Effect,
  type Look,
  type LookBuilder,
  look,
} from './look.ts';
export type { Layer, Pen, Placement, ShapePlacement } from './pen.ts';
export { type Sheet, type SheetOptions, sheet } from './sheet.ts';
export { type Ctx, type Paint, type Sprite, type SpriteOptions, type Sprites, sprite } from './sprite.ts';
export { createStage, NoWebGLError, type Stage, type StageOptions, type StageSettings } from './stage.ts';
