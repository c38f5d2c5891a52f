/** Shows a line on a terminal until the next call replaces it. Call it with nothing before printing anything else. */
export function showProgress(text = ''): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
