// What a page or a sandbox hands to the build inside it. Every build that was ever kept reads it, so it may only grow.
import * as v from 'valibot';
import { ChosenSettings } from '../store/format.ts';
import { CARGO_ID } from './sandbox-parts.ts';

/** What a build in a sandbox posts to the arcade outside when the player leaves. */
export const LEAVE = 'tamaya:leave';

export interface Cargo {
  /** As `replayText` gives it. */
  readonly replay: string;
  readonly settings: ChosenSettings;
  readonly isSandboxed: boolean;
}

/** An element that holds data as JSON, with nothing in it that could end the element. */
export function cargoElement(cargo: Cargo): string {
  return `<script type="application/json" id="${CARGO_ID}">${JSON.stringify(cargo).replaceAll('<', '\\u003c')}</script>`;
}

/** What this page was given to play, if anything. Settings that this build does not know are passed over. */
export function readCargo(): Cargo | undefined {
  const text = document.getElementById(CARGO_ID)?.textContent;
  if (!text) return undefined;
  const { replay, settings, isSandboxed }: Cargo = JSON.parse(text);
  const known = Object.entries(settings).filter(([name, value]) => v.is(ChosenSettings, { [name]: value }));
  return { replay, settings: Object.fromEntries(known), isSandboxed };
}
