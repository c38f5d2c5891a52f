import type { Point } from '../../index.ts';
import { type Bindings, type ButtonRole, DIRECTIONS, type Hand, type Role } from './bindings.ts';
import { Keyboard } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import { Pad } from './pad.ts';
import { Switches } from './switches.ts';
import { Touchscreen } from './touchscreen.ts';

export const DEVICES = ['keyboard', 'mouse', 'pad', 'touch'] as const;
export type Device = (typeof DEVICES)[number];

export interface BothBindings {
  readonly keys: Bindings<string>;
  readonly pad: Bindings<number>;
}

/** The state of everything that a player can touch. It knows no game and no DOM. */
export class Devices {
  readonly keyboard = new Keyboard();
  readonly pad = new Pad();
  readonly mouse = new Mouse();
  readonly touchscreen = new Touchscreen();
  readonly onScreen = new Switches<ButtonRole>();
  private readonly switches = [this.keyboard, this.pad, this.mouse, this.onScreen];

  constructor(private readonly bindings: () => BothBindings) {}

  /** Whether a key or pad button that is bound to a role is down. */
  isDown(role: Role): boolean {
    const { keys, pad } = this.bindings();
    return keys[role].some((code) => this.keyboard.isDown(code)) || pad[role].some((code) => this.pad.isDown(code));
  }

  /** Where keys or pad push one hand, if anywhere. */
  direction(hand: Hand): Point | undefined {
    const [up, left, down, right] = DIRECTIONS[hand].map((role) => Number(this.isDown(role)));
    const [x, y] = [right - left, down - up];
    // The engine would shorten a diagonal too, but a cursor moves by this directly.
    if (x !== 0 && y !== 0) return { x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 };
    return [{ x, y }, this.pad.sticks[hand]].find((push) => push.x !== 0 || push.y !== 0);
  }

  settle(): void {
    for (const each of this.switches) each.settle();
  }

  /** As play starts or goes on: nothing that was done in a menu reaches the game. */
  leaveMenu(): void {
    this.settle();
    this.mouse.letGo();
    this.onScreen.releaseAll();
    this.touchscreen.liftAll();
  }

  /** When focus is lost, no release would be heard of. */
  releaseAll(): void {
    this.keyboard.releaseAll();
    this.mouse.releaseAll();
    this.leaveMenu();
  }
}
