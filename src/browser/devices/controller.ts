import type { InputFrame, Point, Run } from '../../index.ts';
import type { ButtonRole } from './bindings.ts';
import type { Devices } from './devices.ts';
import { type Axis, mouseRoles, type Scheme } from './scheme.ts';
import { chasingStick, cursor, leaningStick, type Steering } from './steering.ts';
import type { Finger } from './touchscreen.ts';

function steeringFor(axis: Axis, { game, world }: Run): Steering {
  if (axis.type === 'pointer') return cursor(world.input[axis.name] as Point, axis);
  return axis.hand === 'move' && game.player ? chasingStick() : leaningStick();
}

/** Turns the state of the devices into the input of one run, a tick at a time. */
export class Controller {
  private readonly steerings: readonly Steering[];
  private sent: Record<string, InputFrame[string]> = {};

  constructor(
    private readonly devices: Devices,
    private readonly scheme: Scheme,
    private readonly run: Run,
  ) {
    this.steerings = scheme.axes.map((axis) => steeringFor(axis, run));
  }

  /** Adds input that comes from the page, such as a slider's command, to the next tick. */
  send(input: InputFrame): void {
    for (const [name, value] of Object.entries(input)) {
      const earlier = this.sent[name];
      this.sent[name] = Array.isArray(earlier) && Array.isArray(value) ? [...earlier, ...value] : value;
    }
  }

  /** The next tick's input while the devices are busy with something else: only what was sent. */
  nextSent(): InputFrame {
    const { devices, sent } = this;
    this.sent = {};
    devices.leaveMenu();
    return sent;
  }

  /** The next tick's input. What nobody touches is left out. */
  next(): InputFrame {
    const { devices, scheme } = this;
    const { world } = this.run;
    const frame = this.sent;
    this.sent = {};
    const fingers = devices.touchscreen.take();

    for (const [index, axis] of scheme.axes.entries()) {
      const push = devices.direction(axis.hand);
      const hasMouse = index === scheme.axes.length - 1;
      if (push && hasMouse) devices.mouse.letGo();
      const mouse = hasMouse ? devices.mouse.place : undefined;
      const own = fingers.filter((finger) => this.axisUnder(finger) === axis);
      const value = this.steerings[index](
        { push, isTilt: push === devices.pad.sticks[axis.hand], mouse, fingers: own },
        world,
      );
      if (value) frame[axis.name] = value;
    }
    for (const { name, role, also = role, onScreen } of scheme.buttons) {
      const touched = role === 'fire' && !onScreen && fingers.some((finger) => this.fires(finger));
      if (touched || this.isPressed(role) || this.isPressed(also)) frame[name] = true;
    }
    devices.settle();
    return frame;
  }

  private isPressed(role: ButtonRole): boolean {
    const { devices, scheme } = this;
    const clicked = mouseRoles(scheme).some((each, button) => each === role && devices.mouse.isDown(button));
    return clicked || devices.isDown(role) || devices.onScreen.isDown(role);
  }

  /** With two axes, each has half of the screen. */
  private axisUnder({ start }: Finger): Axis | undefined {
    return this.scheme.axes.at(start.x < this.run.world.width / 2 ? 0 : -1);
  }

  private fires(finger: Finger): boolean {
    const axis = this.axisUnder(finger);
    if (!finger.down || axis !== this.scheme.axes.at(-1)) return false;
    return axis?.type !== 'pointer' || this.run.world.contains(finger.start);
  }
}
