import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** The path of the Chrome or Chromium that `CHROME_BIN` names, or else of the first one on PATH. */
export function findBrowser() {
  const { CHROME_BIN, PATH = '' } = process.env;
  const onPath = (names) => PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return (CHROME_BIN ? [CHROME_BIN, ...onPath([CHROME_BIN])] : onPath(NAMES)).find((path) => existsSync(path));
}

/** WebGL is drawn in software where there is no graphics card. */
export const BROWSER_ARGS = ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic'];
