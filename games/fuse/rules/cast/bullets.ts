// Everything that enemies fire. A bullet is one of a few forms in one of three hues, so that a look dresses them all.
import { type BulletKind, bullet, type ShapeOptions, type Step } from 'tamaya';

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

function ammunition(name: string, form: Form, hue: Hue, steps: readonly Step[] = []): BulletKind {
  const kind = bullet(name, { ...FORMS[form], steps });
  catalogue.push({ kind, form, hue });
  return kind;
}

function inEveryHue(form: Form): Record<Hue, BulletKind> {
  const plain = (hue: Hue): BulletKind => ammunition(`${hue}-${form}`, form, hue);
  return { rose: plain('rose'), violet: plain('violet'), coral: plain('coral') };
}

export const Pellet = inEveryHue('pellet');
export const Bead = inEveryHue('bead');
export const Orb = inEveryHue('orb');
export const Globe = inEveryHue('globe');
export const Ring = inEveryHue('ring');
export const Star = inEveryHue('star');
export const Needle = inEveryHue('needle');
export const Petal = inEveryHue('petal');

export const AMMUNITION: readonly Ammunition[] = catalogue;
/** All that burns. */
export const FUEL = AMMUNITION.map(({ kind }) => kind);

/** Straight beams and curved lasers, which do not burn. */
export const RAYS: readonly { kind: BulletKind; hue: Hue }[] = [];

/** Harmless: it marks where a bullet is about to appear. */
export const Glint = bullet('glint', { radius: 3.5 });
/** The kinds that are drawn as a `Glint` is. */
export const GLINTS: readonly BulletKind[] = [Glint];
