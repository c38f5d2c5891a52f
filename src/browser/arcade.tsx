import { render } from 'preact';
import { Mistake } from '../index.ts';
import type { Cabinet } from './cabinet.ts';
import { aids } from './dev/hook.ts';
import { connectedPads, listenToFocus, listenToKeys, listenToPointers } from './page/listen.ts';
import { pageMenus } from './page/menus.ts';
import { Previews } from './page/previews.ts';
import { followAddress, watchPreferences, watchViewport } from './page/surroundings.ts';
import { captureBuild } from './replays/build.ts';
import { LEAVE, readCargo } from './replays/cargo.ts';
import { App } from './screens/app.tsx';
import type { Brand } from './screens/context.ts';
import { readAddress } from './shell/address.ts';
import { Shell, type Status } from './shell/shell.ts';
import { Switchboard } from './shell/switchboard.ts';
import { createMixer } from './sound/index.ts';
import { createStage, NoWebGLError, type Stage } from './stage/index.ts';
import { browserShelf, noShelf } from './store/browser-shelf.ts';
import { say } from './text/words.ts';

/** Storage that has not answered in this many ms does not hold up the game. */
const STORAGE_PATIENCE = 1000;

declare global {
  interface Window {
    /** For end-to-end tests. */
    readonly tamaya: { status(): Status };
  }
}

function openStage(shell: Shell): Promise<Stage | null> {
  const onContextLost = (): void => shell.setPictureLost(true);
  const onContextRestored = (): void => shell.setPictureLost(false);
  return createStage({ onContextLost, onContextRestored }).catch((error) => {
    if (!(error instanceof NoWebGLError)) console.error(error);
    return null;
  });
}

function namePage({ language, machine }: Shell, brand: Brand | undefined): void {
  const title = [machine?.cabinet.title, brand?.name]
    .flatMap((words) => (words ? say(words, language) : []))
    .join(' · ');
  if (document.title !== title && title !== '') document.title = title;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}

/** Draws the screens again after every change, but only once for changes that come together. */
function showScreens(shell: Shell, root: HTMLElement, previews: Previews, brand: Brand | undefined): void {
  let isDue = false;
  shell.subscribe(() => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      namePage(shell, brand);
      render(<App shell={shell} previews={previews} brand={brand} />, root);
    });
  });
}

/**
 * Fills the page with an arcade of these games: menus, devices, sound, options, records and replays. With one cabinet there is
 * no front page. It resolves when the first screen is up.
 */
export async function arcade(cabinets: readonly Cabinet[], brand?: Brand): Promise<void> {
  const ids = cabinets.map(({ rules }) => rules.id);
  if (ids.length === 0) throw new Mistake('an arcade needs at least one cabinet');
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw new Mistake(`two cabinets hold a game with the id "${repeated}"`);

  const root = document.body.appendChild(Object.assign(document.createElement('main'), { className: 'tamaya' }));
  const cargo = readCargo();
  const shell = new Shell(cabinets, createMixer(), cargo ? noShelf() : browserShelf());
  shell.theatre.cargo = cargo;
  if (cargo) void shell.store.choose(cargo.settings);
  if (cargo?.isSandboxed) shell.theatre.onLeaveSandbox = () => window.parent.parent.postMessage(LEAVE, '*');
  const previews = new Previews();
  const switchboard = new Switchboard(shell, pageMenus(root, shell.mixer));
  Object.defineProperty(window, 'tamaya', { value: Object.freeze({ status: () => shell.status() }) });
  shell.linkedLanguage = readAddress(location.search, cabinets).language;
  showScreens(shell, root, previews, brand);
  watchPreferences(shell);
  const checkPixelRatio = watchViewport(shell, root);
  listenToKeys(shell, switchboard);
  listenToPointers(shell, switchboard);
  listenToFocus(shell);

  const patience = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE));
  const loaded = Promise.race([shell.store.load(), patience]);
  const [stage, build] = await Promise.all([openStage(shell), captureBuild(), loaded]);
  shell.store.library.builds.own = build;
  shell.update({ stage });
  if (!stage) return;
  aids.opening?.(shell);
  followAddress(shell);
  aids.opened?.(shell);

  requestAnimationFrame(function frame(now): void {
    requestAnimationFrame(frame);
    checkPixelRatio();
    switchboard.pollPads(connectedPads(), now);
    shell.frame(now);
    if (shell.machine || shell.isPictureLost) previews.stop();
    else if (shell.screen === 'front') previews.frame(stage, now, shell.reducedMotion);
  });
}
