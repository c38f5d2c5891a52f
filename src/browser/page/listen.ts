import { distance, type Point } from '../../index.ts';
import { mouseRoles } from '../devices/scheme.ts';
import type { Shell } from '../shell/shell.ts';
import type { Switchboard } from '../shell/switchboard.ts';

/** How far the mouse has to move, in CSS pixels, to take over from another device. A knock of the desk is less. */
const NUDGE = 16;
/** The bit of `PointerEvent.buttons` for each `button`. */
const BUTTON_BITS = [1, 4, 2];

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('button, input') !== null;
}

export function listenToKeys(shell: Shell, switchboard: Switchboard): void {
  addEventListener('keydown', (event) => {
    const { code, ctrlKey, metaKey, altKey } = event;
    const bound = Object.values(shell.store.settings.keys).flat();
    const isHeldFor = (held: boolean, key: string): boolean =>
      held && !code.startsWith(key) && !bound.some((each) => each.startsWith(key));
    // The browser keeps its shortcuts, unless the player has given their modifier a job.
    if (isHeldFor(ctrlKey, 'Control') || isHeldFor(metaKey, 'Meta') || isHeldFor(altKey, 'Alt')) return;
    // A field that is being written in keeps all but the keys that leave it.
    const isWriting = event.target instanceof Element && event.target.matches('[type=url]');
    if (isWriting && !['Escape', 'ArrowUp', 'ArrowDown'].includes(code)) return;
    if (switchboard.keyDown(code, event.repeat)) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => shell.devices.keyboard.release(code));
}

export function listenToPointers(shell: Shell, switchboard: Switchboard): void {
  const { mouse, touchscreen } = shell.devices;
  let mouseRest: Point | undefined;

  /** Measured afresh each time, so that it holds through any change of size or pixel ratio. */
  function inField({ clientX, clientY }: PointerEvent): Point | undefined {
    const { machine, stage } = shell;
    const box = stage?.canvas.getBoundingClientRect();
    if (!machine || !box?.width || shell.screen !== 'playing') return undefined;
    const [width, height] = machine.cabinet.rules.field;
    return { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
  }

  /** A second button that goes down or up while one is held arrives as a move, so all three events come here. */
  function onMouse(event: PointerEvent): void {
    const { button, buttons, clientX: x, clientY: y } = event;
    const isPress = (buttons & BUTTON_BITS[button]) !== 0;
    if (!isPress) mouse.release(button);
    if (!isPress && shell.device !== 'mouse' && mouseRest && distance(mouseRest, { x, y }) < NUDGE) return;
    mouseRest = { x, y };
    if (isPress) switchboard.gesture('mouse');
    else if (shell.device !== 'mouse') shell.update({ device: 'mouse' });
    const place = inField(event);
    if (!place || !shell.machine || isOnControl(event)) return;
    mouse.moveTo(place);
    if (!isPress) return;
    // The middle button would start the browser scrolling.
    if (button === 1) event.preventDefault();
    if (mouseRoles(shell.machine.cabinet.legend)[button] === 'pause') shell.machine.pause();
    else mouse.press(button);
  }

  function onTouch(event: PointerEvent): void {
    const { type, pointerId } = event;
    // Browsers start sound when a finger lifts, and not when it lands.
    if (type !== 'pointermove') switchboard.gesture('touch');
    const place = inField(event);
    mouse.letGo();
    if (place && type === 'pointerdown' && !isOnControl(event)) touchscreen.land(pointerId, place);
    // A cancelled touch has no position.
    else if (place && type !== 'pointercancel') touchscreen.move(pointerId, place);
    if (type === 'pointerup' || type === 'pointercancel') touchscreen.lift(pointerId);
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => (event.pointerType === 'mouse' ? onMouse(event) : onTouch(event)));
  }
  addEventListener('contextmenu', (event) => {
    if (shell.screen === 'playing' || shell.screen === 'paused') event.preventDefault();
  });
}

export function listenToFocus(shell: Shell): void {
  addEventListener('blur', () => shell.interrupt());
  addEventListener('focus', () => void shell.store.load());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) shell.interrupt();
  });
}

export function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame may be denied gamepads, and a page that is not secure may have none.
    return [];
  }
}
