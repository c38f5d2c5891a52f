// BulletML patterns, run as ordinary scripts that fire ordinary bullets.
export { BULLETML_LIMITS } from './errors.ts';
export { type BulletmlPattern, type BulletmlSetting, bulletml } from './pattern.ts';
