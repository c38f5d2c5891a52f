// How a board is worked on each device.
import type { Prompt } from '../devices/prompts.ts';
import type { Scheme } from '../devices/scheme.ts';
import { BOARD_STRINGS } from '../text/board-strings.ts';
import { STRINGS } from '../text/strings.ts';

/** For keys and pad. These are the shell's own controls, and no input of the rules. */
export const BOARD_LEGEND: Scheme = {
  axes: [{ name: 'cursor', label: BOARD_STRINGS.cursor, type: 'pointer', hand: 'move' }],
  buttons: [
    { name: 'confirm', label: STRINGS.confirm, role: 'fire' },
    { name: 'cancel', label: BOARD_STRINGS.cancel, role: 'special' },
    { name: 'call', label: BOARD_STRINGS.call, role: 'button4' },
    { name: 'pace', label: BOARD_STRINGS.pace, role: 'button5' },
    { name: 'hold', label: BOARD_STRINGS.hold, role: 'button6' },
  ],
};

export const BOARD_POINTING: Readonly<Record<'mouse' | 'touch', readonly Prompt[]>> = {
  mouse: [
    { label: BOARD_STRINGS.preview, caps: [STRINGS.moveMouse] },
    { label: STRINGS.confirm, caps: [STRINGS.leftClick] },
    { label: BOARD_STRINGS.cancel, caps: [STRINGS.rightClick] },
  ],
  touch: [
    { label: BOARD_STRINGS.preview, caps: [STRINGS.touchOrDrag] },
    { label: STRINGS.confirm, caps: [BOARD_STRINGS.tapAgain] },
  ],
};
