// Everything that enemies fire. A bullet is one of a few forms in one of three hues, so that a look dresses them all.
import {
  accelerate,
  aimAt,
  type BulletKind,
  become,
  bounce,
  bullet,
  DOWN,
  freeze,
  gravity,
  orbit,
  release,
  type ShapeOptions,
  type Step,
  setSpeed,
  turn,
  vanish,
  wait,
} from 'tamaya';
import { Ship } from './ship.ts';

const FORMS = {
  pellet: { radius: 2.5 },
  bead: { radius: 3.5 },
  orb: { radius: 5 },
  globe: { radius: 11 },
  ring: { radius: 4.5 },
  star: { radius: 3.5 },
  needle: { radius: 2, length: 12 },
  petal: { radius: 2.5, length: 9 },
} satisfies Record<string, ShapeOptions>;

export type Form = keyof typeof FORMS;
export type Hue = 'rose' | 'violet' | 'coral';

/** A kind of bullet, and how it should look. */
export interface Ammunition {
  kind: BulletKind;
  form: Form;
  hue: Hue;
}

const catalogue: Ammunition[] = [];

function ammunition(name: string, form: Form, hue: Hue, steps: readonly Step[] = [], margin?: number): BulletKind {
  const kind = bullet(name, { ...FORMS[form], steps, margin });
  catalogue.push({ kind, form, hue });
  return kind;
}

function inEveryHue(form: Form): Record<Hue, BulletKind> {
  const plain = (hue: Hue): BulletKind => ammunition(`${hue}-${form}`, form, hue);
  return { rose: plain('rose'), violet: plain('violet'), coral: plain('coral') };
}

function spinUp(degrees: number): Step[] {
  return [orbit(degrees, { grow: 0.3 }), wait(60), release(), setSpeed(1.8)];
}

function outAndBack(degrees: number): Step[] {
  return [orbit(degrees, { grow: 1.6 }), wait(170), orbit(degrees, { grow: -0.8 }), wait(300), vanish()];
}

function edges(form: Form, hue: Hue): [left: BulletKind, right: BulletKind] {
  const edge = (side: string, curl: number): BulletKind =>
    ammunition(`${hue}-${side}-bloom`, form, hue, [
      wait(60),
      freeze(50),
      setSpeed(0.3),
      accelerate(0.014, { to: 1.8 }),
      turn(curl),
      wait(110),
      turn(0),
    ]);
  return [edge('left', 0.3), edge('right', -0.3)];
}

export const Pellet = inEveryHue('pellet');
export const Bead = inEveryHue('bead');
export const Orb = inEveryHue('orb');
export const Globe = inEveryHue('globe');
export const Ring = inEveryHue('ring');
export const Star = inEveryHue('star');
export const Needle = inEveryHue('needle');
export const Petal = inEveryHue('petal');

/** Comes off a side wall once. */
export const Ricochet = ammunition('ricochet', 'needle', 'violet', [bounce(1, ['left', 'right'])]);
/** Thrown up, it falls to one side. */
export const Meteor = {
  left: ammunition('left-meteor', 'star', 'coral', [gravity(0.028, { angle: DOWN + 14, topSpeed: 2.2 })]),
  right: ammunition('right-meteor', 'star', 'violet', [gravity(0.028, { angle: DOWN - 14, topSpeed: 2.2 })]),
};
/** Curls for a second and a half, by its volley's `turn`, and then flies straight. */
export const Curl = {
  rose: ammunition('rose-curl', 'petal', 'rose', [wait(90), turn(0)]),
  violet: ammunition('violet-curl', 'petal', 'violet', [wait(90), turn(0)]),
};
export const CageBar = ammunition('cage-bar', 'ring', 'coral', [setSpeed(0.7)]);
/** Rises from the bottom edge as fast as the cage does, and ebbs. */
const Surf = ammunition('surf', 'bead', 'violet', [setSpeed(0.7), wait(130), accelerate(-0.016)]);
const PulledStitch = ammunition('pulled-stitch', 'needle', 'coral', [aimAt(Ship), setSpeed(1.8)]);
/** Flies out, stands still, and then makes for where the ship is. */
export const Stitch = ammunition('stitch', 'needle', 'violet', [wait(46), freeze(64), become(PulledStitch)]);
/** Circles a planet in a widening ring, and is then let go. */
export const RingDust = {
  rose: ammunition('rose-dust', 'pellet', 'rose', spinUp(7)),
  violet: ammunition('violet-dust', 'pellet', 'violet', spinUp(-7)),
};
/** Spirals out from its shooter, and is then drawn all the way back in. */
export const Captive = {
  rose: ammunition('rose-captive', 'bead', 'rose', outAndBack(0.2), 300),
  violet: ammunition('violet-captive', 'bead', 'violet', outAndBack(-0.2), 300),
};
/** Opens as the left or the right edge of a petal, hangs in the sky, and then peels away to the other side. */
export const Bloom = { rose: edges('petal', 'rose'), violet: edges('petal', 'violet'), coral: edges('star', 'coral') };
/** Hangs where it appeared, for two seconds. */
const Stardust = ammunition('stardust', 'star', 'coral', [wait(120), vanish()]);

export const AMMUNITION: readonly Ammunition[] = catalogue;
/** All that burns. */
export const FUEL = AMMUNITION.map(({ kind }) => kind);

/** Ticks from a glint to its bullet. */
export const GLINT_TIME = 50;
export const TRAIL_TIME = 70;

function glint(name: string, into: BulletKind, ticks = GLINT_TIME): BulletKind {
  return bullet(name, { radius: 3.5, margin: 200, steps: [wait(ticks), become(into)] });
}

export const CageGlint = glint('cage-glint', CageBar);
export const TideGlint = glint('tide-glint', Surf);
export const TrailGlint = glint('trail-glint', Stardust, TRAIL_TIME);
/** Harmless: each marks where a bullet is about to appear, in places from which nothing may be fired. */
export const GLINTS = [CageGlint, TideGlint, TrailGlint];
