/** What a message calls a file. A build that puts a file inside the page keeps no name for it. */
export function nameOfFile(url: string): string {
  if (!url.startsWith('data:')) return `"${url}"`;
  return `"${url.slice(0, 48)}…" (inlined, ${url.length} characters; the development server gives its name)`;
}
