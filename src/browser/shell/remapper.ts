import { type Bindings, type Role, rebind } from '../devices/bindings.ts';
import type { Store } from '../store/store.ts';

/** One of the places where a key or pad button can be bound. */
export interface Slot {
  readonly device: 'keys' | 'pad';
  readonly role: Role;
  readonly index: number;
}

/** Waits for the key or pad button that is to go in a slot. */
export class Remapper {
  slot: Slot | undefined = undefined;
  /** Whether the last choice was turned down because another action has nothing else. */
  refused = false;

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {}

  /** With no slot, it stops waiting. */
  listen(slot?: Slot): void {
    this.slot = slot;
    this.refused = false;
    this.onChange();
  }

  /** Escape cancels, except that it can be given to pausing. */
  key(code: string): void {
    const { slot } = this;
    this.listen();
    if (slot?.device !== 'keys' || code === '' || (code === 'Escape' && slot.role !== 'pause')) return;
    this.bind(slot, this.store.settings.keys, code);
  }

  /** Any button cancels the wait for a key, so that a pad alone is never stuck. */
  button(button: number): void {
    const { slot } = this;
    this.listen();
    if (slot?.device === 'pad') this.bind(slot, this.store.settings.pad, button);
  }

  private bind<Code>({ device, role, index }: Slot, bindings: Bindings<Code>, code: Code): void {
    const next = rebind(bindings, role, index, code);
    this.refused = next === undefined;
    if (next) void this.store.choose({ [device]: next });
  }
}
