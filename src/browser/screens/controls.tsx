import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cabinet } from '../cabinet.ts';
import { DEFAULT_KEYS, DEFAULT_PAD, DIRECTIONS, ROLES, type Role, SLOTS } from '../devices/bindings.ts';
import { keyName, padName } from '../devices/prompts.ts';
import type { Slot } from '../shell/remapper.ts';
import { ROLE_NAMES, STRINGS } from '../text/strings.ts';
import type { Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Button, Choice, SheetFrame } from './widgets.tsx';

/** The roles that these games use. One game's buttons go by its own names for them. */
function rolesIn(cabinets: readonly Cabinet[]): [Role, Words][] {
  const buttons = cabinets.flatMap(({ legend }) => legend.buttons);
  const directions = cabinets.flatMap(({ legend }) => legend.axes.flatMap(({ hand }) => DIRECTIONS[hand]));
  const used = new Set<Role>([...directions, ...buttons.flatMap(({ role, also = role }) => [role, also]), 'pause']);
  const ownName = (role: Role): Words | undefined =>
    cabinets.length === 1 ? buttons.find((button) => button.role === role || button.also === role)?.label : undefined;
  return ROLES.filter((role) => used.has(role)).map((role) => [role, ownName(role) ?? ROLE_NAMES[role]]);
}

function SlotButton({ slot, action }: { slot: Slot; action: Words }): VNode {
  const { shell, t } = useView();
  const { remapper, store, keyLayout } = shell;
  const { device, role, index } = slot;
  const code = store.settings[device][role].at(index);
  const name =
    code === undefined ? t(STRINGS.unbound) : typeof code === 'string' ? keyName(code, keyLayout) : padName(code);
  const isWaiting = remapper.slot?.role === role && remapper.slot.index === index;
  return (
    <button
      type="button"
      class={code === undefined ? 'button unbound' : 'button'}
      aria-label={`${t(action)}: ${name}`}
      aria-pressed={isWaiting}
      onClick={() => remapper.listen(isWaiting ? undefined : slot)}
    >
      {isWaiting ? '…' : name}
    </button>
  );
}

export function Controls(): VNode {
  const { shell, t } = useView();
  const { machine, remapper, store } = shell;
  const [device, setDevice] = useState<Slot['device']>(shell.device === 'pad' ? 'pad' : 'keys');
  const prompt = remapper.slot && (device === 'keys' ? STRINGS.pressKey : STRINGS.pressButton);
  function showDevice(next: Slot['device']): void {
    remapper.listen();
    setDevice(next);
  }
  function reset(): void {
    remapper.listen();
    void store.choose(device === 'keys' ? { keys: DEFAULT_KEYS } : { pad: DEFAULT_PAD });
  }
  const devices = [
    ['keys', STRINGS.keyboard],
    ['pad', STRINGS.pad],
  ] as const;
  return (
    <SheetFrame sheet="controls">
      <Choice label={STRINGS.controls} options={devices} value={device} onChoose={showDevice} />
      <div class="scroller">
        {rolesIn(machine ? [machine.cabinet] : shell.cabinets).map(([role, action]) => (
          <div class="binding">
            <span>{t(action)}</span>
            {Array.from({ length: SLOTS }, (_, index) => (
              <SlotButton slot={{ device, role, index }} action={action} />
            ))}
          </div>
        ))}
      </div>
      <footer>
        <p role="status">{t(prompt ?? (remapper.refused ? STRINGS.stillNeeded : ''))}</p>
        <Button label={STRINGS.resetControls} onPress={reset} />
      </footer>
    </SheetFrame>
  );
}
