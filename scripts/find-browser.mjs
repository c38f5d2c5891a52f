import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** The path of the first program on PATH that has one of these names. */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

/** The path of the Chrome or Chromium that `CHROME_BIN` names, or else of the first one on PATH. */
export function findBrowser() {
  const { CHROME_BIN } = process.env;
  if (!CHROME_BIN) return findOnPath(NAMES);
  return existsSync(CHROME_BIN) ? CHROME_BIN : findOnPath([CHROME_BIN]);
}

/** WebGL is drawn in software where there is no graphics card. */
export const BROWSER_ARGS = ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic'];
