import type { Point } from '../../index.ts';
import { DEFAULT_KEYS, DEFAULT_PAD, DIRECTIONS, RETRY, type Role, roleOf } from '../devices/bindings.ts';
import type { Device } from '../devices/devices.ts';
import type { PadState } from '../devices/pad.ts';
import { workBoard, workCards } from './overlay-keys.ts';
import type { Shell } from './shell.ts';

export type Direction = (typeof DIRECTIONS.move)[number];

/** The menu that is on screen. */
export interface Menus {
  move(direction: Direction): void;
  confirm(): void;
}

/** A direction that is held on a pad repeats in menus, after a wait. Both are in ms. */
const REPEAT = { after: 400, every: 120 };
const [PAD_CONFIRM, PAD_BACK] = [0, 1];

function asDirection(role: Role | undefined): Direction | undefined {
  return DIRECTIONS.move.find((direction) => direction === role);
}

function leanOf({ x, y }: Point): Direction | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < 0.5) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/**
 * Sends each key and pad button to the game, the menu or the remapper. However controls are remapped, menus still
 * answer to the arrows, Enter and Escape, and to the stick, the D-pad, A and B.
 */
export class Switchboard {
  private lean: { direction: Direction | undefined; due: number } = { direction: undefined, due: 0 };

  constructor(
    private readonly shell: Shell,
    private readonly menus: Menus,
  ) {}

  private get isOverlaid(): boolean {
    return this.shell.screen === 'playing' && this.shell.machine?.attempt?.isOverlaid === true;
  }

  /** The player has done something with a device. */
  gesture(device: Device): void {
    this.shell.mixer.unlock();
    if (this.shell.device === device) return;
    // The on-screen buttons change with the device, and one that goes away hears of no release.
    if (device === 'keyboard' || device === 'pad') this.shell.devices.onScreen.releaseAll();
    this.shell.update({ device });
  }

  /** Returns whether the key meant anything, in which case the browser should not act on it too. */
  keyDown(code: string, repeat: boolean): boolean {
    const { shell } = this;
    this.gesture('keyboard');
    if (shell.remapper.slot) {
      if (!repeat) shell.remapper.key(code);
      return true;
    }
    const role = roleOf(shell.store.settings.keys, code);
    if (role === undefined && this.shortcut(code, repeat)) return true;
    const isPlaying = shell.screen === 'playing';
    const isEnter = code === 'Enter' || code === 'NumpadEnter';
    const isCommand = role === 'pause' || code === 'Escape' || (!isPlaying && (isEnter || role === 'fire'));
    const direction = asDirection(code.startsWith('Arrow') ? roleOf(DEFAULT_KEYS, code) : role);
    const isPause = role === 'pause' || code === 'Escape';
    const signal = direction ?? (isEnter ? 'fire' : role);
    if (this.isOverlaid && signal && !isPause) {
      if (!repeat || (direction && !shell.machine?.attempt?.chooser.choice)) this.workOverlay(signal);
      // A direction that is still held when the cards go should steer at once.
      if (direction) shell.devices.keyboard.press(code);
      return true;
    }
    // Dodging that goes on after the last life must not walk through the results.
    if (!isPlaying && direction && !isEnter && !shell.machine?.isHandsOff) this.menus.move(direction);
    if (repeat && isCommand) return true;

    if (!isCommand) shell.devices.keyboard.press(code);
    else if (isPlaying) shell.machine?.pause();
    else if (isEnter) this.menus.confirm();
    else if (direction) return true;
    else if (role === 'fire') this.confirmByFire();
    else if (code === 'Escape' || shell.screen === 'paused') this.back();
    return isCommand || role !== undefined || direction !== undefined;
  }

  pollPads(pads: readonly (PadState | null)[], now: number): void {
    const { shell } = this;
    const { pad } = shell.devices;
    const { pressed, used, unplugged } = pad.poll(pads);
    if (used) this.gesture('pad');
    if (unplugged) shell.padUnplugged();
    const dpad = pad.down.map((button) => asDirection(roleOf(DEFAULT_PAD, button))).find(Boolean);
    // The build in the sandbox reads the same pad, and has its own uses for every button.
    if (shell.screen === 'old-build') return;
    this.leanTo(dpad ?? leanOf(pad.sticks.move), now);
    for (const button of pressed) this.padButton(button);
  }

  /** Keys that have a job only while the player has given them no other. */
  private shortcut(code: string, repeat: boolean): boolean {
    const { machine, screen } = this.shell;
    if (code === RETRY.key) return !repeat && this.retry();
    if (screen !== 'watching' || (code !== 'Comma' && code !== 'Period')) return false;
    machine?.viewer?.step(code === 'Comma' ? -1 : 1);
    return true;
  }

  private retry(): boolean {
    const { machine, sheets } = this.shell;
    if (!machine?.retry || sheets.length > 0) return false;
    this.shell.play();
    return true;
  }

  private padButton(button: number): void {
    const { shell } = this;
    const role = roleOf(shell.store.settings.pad, button);
    if (button === RETRY.button && role === undefined && this.retry()) return;
    const isPause = role === 'pause';
    if (shell.screen === 'playing') {
      const signal = button === PAD_CONFIRM ? 'fire' : button === PAD_BACK ? 'special' : role;
      if (isPause) shell.machine?.pause();
      else if (this.isOverlaid && signal && !asDirection(signal)) {
        shell.devices.pad.release(button);
        this.workOverlay(signal);
      }
      return;
    }
    // A button that works a menu must not also fire as play begins.
    if (button === PAD_CONFIRM || button === PAD_BACK) shell.devices.pad.release(button);
    if (shell.remapper.slot) shell.remapper.button(button);
    else if (button === PAD_CONFIRM) this.confirmByFire();
    else if (button === PAD_BACK || (isPause && shell.screen === 'paused')) {
      if (!shell.machine?.isHandsOff) this.back();
    } else if (isPause) this.menus.confirm();
  }

  private leanTo(direction: Direction | undefined, now: number): void {
    const isNew = direction !== this.lean.direction;
    if (!isNew && now < this.lean.due) return;
    // A lean that began in play, or that is being bound, never repeats into a menu.
    const { screen, remapper, machine } = this.shell;
    const isHeard = this.isOverlaid || (screen !== 'playing' && !remapper.slot && !machine?.isHandsOff);
    this.lean = { direction, due: isHeard ? now + (isNew ? REPEAT.after : REPEAT.every) : Infinity };
    if (direction && this.isOverlaid) this.workOverlay(direction);
    else if (direction && isHeard) this.menus.move(direction);
  }

  private workOverlay(role: Role): void {
    this.shell.machine?.operate(({ chooser, builder }) => {
      if (chooser.choice) workCards(chooser, role, this.shell.mixer);
      else if (builder) workBoard(builder, role, this.menus);
    });
  }

  private confirmByFire(): void {
    if (!this.shell.machine?.isHandsOff) this.menus.confirm();
  }

  private back(): void {
    this.shell.mixer.menu('back');
    this.shell.back();
  }
}
