import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Shell } from '../shell/shell.ts';
import type { Words } from '../text/words.ts';

/** What heads an arcade's front page. */
export interface Brand {
  name: Words;
  /** A character or two on a seal beside the name. */
  seal?: string;
  tagline?: Words;
  /** The address of a square picture. */
  icon?: string;
  /** How many of the first cabinets get large cards, with the others in a row below. By default, all. */
  featured?: number;
  /** Other pages, among the buttons. `href` may differ by language. */
  links?: readonly { label: Words; href: Words }[];
}

/** What every screen needs. */
export interface View {
  readonly shell: Shell;
  /** Words in the player's language. */
  t(words: Words): string;
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = useContext(ViewContext);
  if (!view) throw new Error('a screen was drawn outside the arcade');
  return view;
}
