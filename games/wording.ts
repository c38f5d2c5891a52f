// Words that several cabinets share.
import type { World } from 'tamaya';
import type { PanelRow, Words } from 'tamaya/browser';

export const LIVES: Words = { en: 'Lives', ja: '残機' };
export const GRAZE: Words = { en: 'Graze', ja: 'グレイズ' };

/** The banners and the panel row of a game whose phases are its waves. */
export function waves(count: number): { name(phase: string, index: number): Words; row: PanelRow } {
  return {
    name: (_phase, index) =>
      index + 1 < count
        ? { en: `Wave ${index + 1}`, ja: `ウェーブ ${index + 1}` }
        : { en: 'Final wave', ja: '最終ウェーブ' },
    row: { label: { en: 'Wave', ja: 'ウェーブ' }, value: (w: World) => `${w.phase.index + 1} / ${count}` },
  };
}
