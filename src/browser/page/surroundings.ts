import type { KeyLayout } from '../devices/prompts.ts';
import { readAddress, withQuery } from '../shell/address.ts';
import { remFor } from '../shell/layout.ts';
import type { Shell } from '../shell/shell.ts';
import { preferredLanguage } from '../text/words.ts';

/** Keeps the shell told of the size of `root`. Call the result every frame: no event announces a new pixel ratio. */
export function watchViewport(shell: Shell, root: HTMLElement): () => void {
  function measure(): void {
    const viewport = { width: root.clientWidth, height: root.clientHeight, pixelRatio: devicePixelRatio };
    document.documentElement.style.fontSize = `${remFor(viewport)}px`;
    shell.update({ viewport });
  }
  measure();
  new ResizeObserver(measure).observe(root);
  return () => {
    if (devicePixelRatio !== shell.viewport.pixelRatio) measure();
  };
}

/** Keeps the shell told of the player's language, keyboard and wish for less motion. */
export function watchPreferences(shell: Shell): void {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const read = (): void =>
    shell.update({ reducedMotion: calm.matches, browserLanguage: preferredLanguage(navigator.languages) });
  read();
  calm.addEventListener('change', read);
  addEventListener('languagechange', read);
  document.addEventListener('fullscreenchange', () => shell.changed());
  if (matchMedia('(pointer: coarse)').matches) shell.update({ device: 'touch' });

  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyLayout> } };
  keyboard?.getLayoutMap?.().then(
    (keyLayout) => shell.update({ keyLayout }),
    // A frame is not told. Keys are then named as on a US keyboard.
    () => undefined,
  );
}

/** The replay in the address. Going back to it does not show it again, or the Back button could never get past it. */
function linkedReplay(isArrival: boolean): string | undefined {
  if (!location.hash.startsWith('#replay=') || (history.state === 'shown' && !isArrival)) return undefined;
  if (window.parent === window) history.replaceState('shown', '');
  return location.hash;
}

/** Follows the page's address, and keeps it in step, so that reloading and the Back button work. */
export function followAddress(shell: Shell): void {
  const place = (): { game: string | undefined; lang: string | undefined } => ({
    game: shell.machine?.cabinet.rules.id,
    lang: shell.linkedLanguage,
  });
  let shown: ReturnType<typeof place> | undefined;
  function follow(isArrival: boolean): void {
    const address = readAddress(location.search, shell.cabinets);
    shown = undefined;
    shell.follow({ ...address, play: address.play && isArrival });
    const replay = shell.theatre.cargo?.replay ?? linkedReplay(isArrival);
    if (replay) void shell.theatre.watchText(replay);
    shown = place();
  }
  follow(true);
  // A frame's history is its host's.
  if (window.parent !== window || shell.theatre.cargo) return;
  addEventListener('popstate', () => follow(false));
  shell.subscribe(() => {
    const [before, now] = [shown, place()];
    if (!before || (now.game === before.game && now.lang === before.lang)) return;
    shown = now;
    const parameters = Object.fromEntries(new URLSearchParams(location.search));
    if (now.game !== before.game) history.pushState(null, '', withQuery(location.href, now));
    else history.replaceState(null, '', withQuery(location.href, { ...parameters, ...now }));
  });
}
