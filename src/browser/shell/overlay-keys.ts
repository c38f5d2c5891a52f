// Keys and pad buttons while cards or a board have them instead of the rules.
import type { Builder } from '../board/builder.ts';
import type { Role } from '../devices/bindings.ts';
import type { Mixer } from '../sound/index.ts';
import type { Chooser } from './chooser.ts';
import type { Direction, Menus } from './switchboard.ts';

const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] } as const;

function isDirection(role: Role): role is Direction {
  return Object.hasOwn(STEPS, role);
}

export function workCards(chooser: Chooser, role: Role, mixer: Mixer): void {
  if (role === 'fire') {
    if (chooser.pick()) mixer.menu('confirm');
  } else if (isDirection(role) && chooser.isReady) {
    chooser.mark(chooser.index + STEPS[role][0] + STEPS[role][1]);
    mixer.menu('move');
  }
}

export function workBoard(builder: Builder, role: Role, menus: Menus): void {
  const { intent, view } = builder;
  if (isDirection(role)) {
    if (intent.isInPanel) menus.move(role);
    else builder.step(STEPS[role][0], STEPS[role][1]);
  } else if (role === 'fire') {
    if (intent.isInPanel) menus.confirm();
    else if (view.tool) builder.apply();
    else {
      builder.point(intent.cursor);
      builder.change({ isInPanel: true });
    }
  } else if (role === 'special') builder.cancel();
  else if (role === 'button4' && view.forecast?.call) builder.press({ list: 'call', name: view.forecast.call.name });
  else if (role === 'button5') builder.quicken();
  else if (role === 'button6') builder.isHeld = !builder.isHeld;
}
