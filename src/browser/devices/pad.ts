import { hypot, type Point } from '../../index.ts';
import type { Hand } from './bindings.ts';
import { Switches } from './switches.ts';

const DEAD_ZONE = 0.2;
/** Few sticks reach 1 in every direction. */
const FULL_TILT = 0.95;
const AT_REST: Point = { x: 0, y: 0 };

/** What is read from a `Gamepad`. */
export interface PadState {
  readonly index: number;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** What changed since the last poll. */
export interface PadNews {
  readonly pressed: readonly number[];
  /** A button went down, or a stick left its rest. */
  readonly used: boolean;
  readonly unplugged: boolean;
}

/** The dead zone is round, so that it never bends a direction towards an axis. */
function tilt({ axes }: PadState, first: number): Point {
  const [x = 0, y = 0] = axes.slice(first);
  const length = hypot(x, y);
  if (!(length > DEAD_ZONE)) return AT_REST;
  const scale = Math.min(1, (length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / length;
  return { x: x * scale, y: y * scale };
}

function isHandled(pad: PadState): boolean {
  return pad.buttons.some(({ pressed }) => pressed) || tilt(pad, 0) !== AT_REST || tilt(pad, 2) !== AT_REST;
}

/** Whichever gamepad the player last picked up. */
export class Pad extends Switches<number> {
  sticks: Readonly<Record<Hand, Point>> = { move: AT_REST, aim: AT_REST };
  /** The buttons that were down at the last poll, even if a menu has used them up. */
  down: readonly number[] = [];
  private index: number | undefined = undefined;

  poll(slots: readonly (PadState | null)[]): PadNews {
    const pads = slots.filter((pad) => pad !== null);
    const current = pads.find(({ index }) => index === this.index);
    const unplugged = this.index !== undefined && !current;
    const pad = current && isHandled(current) ? current : (pads.find(isHandled) ?? current);
    this.index = pad?.index;

    const down = pad?.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : [])) ?? [];
    const pressed = down.filter((button) => !this.down.includes(button));
    for (const button of this.down) if (!down.includes(button)) this.release(button);
    for (const button of pressed) this.press(button);
    this.down = down;

    const before = this.sticks;
    const now = { move: pad ? tilt(pad, 0) : AT_REST, aim: pad ? tilt(pad, 2) : AT_REST };
    this.sticks = now;
    const tilted = (hand: Hand): boolean => before[hand] === AT_REST && now[hand] !== AT_REST;
    return { pressed, unplugged, used: pressed.length > 0 || tilted('move') || tilted('aim') };
  }
}
