// What the pictures of all enemies share: armour that shows their health, and a wreck made of their own parts.
import {
  actorOf,
  effects,
  type Fx,
  type LookBuilder,
  type Pen,
  palette,
  pulse,
  type Sprite,
  shine,
  specks,
} from 'tamaya/browser';
import { type Armour, drawArmour, shedArmour } from '../../art/ground/armour.ts';
import { dirt } from '../../art/ground/dirt.ts';
import type { Foe, FoeKind } from '../rules/foe.ts';
import type { World } from '../rules/kit.ts';

export type Show = LookBuilder<World>;

/** Enemies are what kills, so their eyes have the colour of danger. Orange is kept for the player's fire. */
export const EYE = palette.orb;

export interface Machine<Extra = unknown> {
  readonly sprites: readonly object[];
  readonly armour: Armour;
  /** What is left lying when it dies. */
  readonly wreckage: readonly Sprite[];
  /** The way it faces, if that is not the way it goes. */
  facing?(foe: Foe<Extra>): number;
  /** Draws it facing right, and calls `plates` where its armour belongs. */
  draw(pen: Pen, foe: Foe<Extra>, plates: () => void): void;
  /** Its end, if that is no ordinary explosion. */
  explode?(fx: Fx): void;
  /** Draws a boss's last part as it ruptures, facing right. */
  remains?(pen: Pen): void;
}

export function wreck(fx: Fx, { armour, wreckage }: Pick<Machine, 'armour' | 'wreckage'>, size: number): void {
  effects.explosion(fx, { size, plates: [armour[0].sprite, ...wreckage] });
  // Faint, because a night's worth of them pile up.
  fx.scar(specks.scorch, { scale: size / 14, angle: fx.rng.range(0, 360), alpha: 0.3 });
  dirt.toss(fx, fx.rng.pick(wreckage), fx.rng.range(0, 360), size * fx.rng.range(1, 2.6));
  fx.shake(size / 7);
}

export function showMachine<Extra>(show: Show, kind: FoeKind<Extra>, machine: Machine<Extra>): void {
  const { armour, facing = ({ angle }) => angle } = machine;
  const { radius } = kind.shape;
  const platesAt = (hp: number, maxHp: number): number =>
    Math.min(armour.length, Math.ceil((armour.length * hp) / maxHp));
  show.sprites(machine);

  show.actor(kind, (pen, foe, { tick, state }) => {
    const count = platesAt(foe.hp, foe.maxHp);
    const heat = 1 - count / armour.length;
    const isTarred = state.ranks.tar > 0 && tick < foe.data.tarredUntil;
    pen.group({ angle: facing(foe), tint: isTarred ? '#E0CBB4' : undefined }, () => {
      machine.draw(pen, foe, () => drawArmour(pen, armour, count));
    });
    if (isTarred) shine(pen, 2.2 * radius, { tint: '#05030A', layer: 'shadows', additive: false });
    if (heat > 0) shine(pen, radius, { tint: EYE, alpha: heat * (0.35 + 0.25 * pulse(pen, 40)) });
  });

  show.on('hurt', kind, (fx, cue, world) => {
    const foe = actorOf(cue, kind, world);
    if (foe)
      shedArmour(fx, armour.slice(platesAt(foe.hp, foe.maxHp), platesAt(foe.hp + cue.value, foe.maxHp)), facing(foe));
  });
  show.on('died', kind, (fx) => (machine.explode ? machine.explode(fx) : wreck(fx, machine, radius + 2)));

  show.on('slain', kind, (fx, { angle }) => {
    const { wreckage } = machine;
    const bang = effects.rupture(fx, {
      size: 22 + 0.6 * radius,
      plates: [...wreckage, ...armour.slice(-4).map(({ sprite }) => sprite)],
      scar: true,
      draw: (pen) => pen.group({ angle }, () => machine.remains?.(pen)),
    });
    for (const [i, piece] of wreckage.entries()) dirt.toss(bang, piece, 137 * i + 20, 70);
    dirt.smoulder(bang, 300);
  });
}
