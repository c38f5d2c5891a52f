// Keeps the arcade for offline play. The network is asked first, so an update arrives the next time it is opened.
const FILES = ['index.html', 'manifest.json', 'icon.svg'].map((name) => new URL(name, location).href);
/** Most players never open the lab, so it is only kept once it has been visited. */
const LAB = new URL('lab.html', location).href;
const CACHE = `tamaya ${registration.scope}`;
/** A network that is slower than this, in ms, updates the copy for next time instead. */
const PATIENCE = 3000;

async function refresh(file) {
  const response = await fetch(file, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  // A host may redirect index.html to its folder, and a browser will not open a page from a redirected response.
  const copy = new Response(await response.blob(), response);
  // Full storage costs the offline copy, but not this visit.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(file, copy.clone()))
    .catch(() => undefined);
  return copy;
}

async function answer(event, file) {
  const fresh = refresh(file);
  event.waitUntil(fresh.catch(() => undefined));
  const kept = await caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

addEventListener('install', (event) => event.waitUntil(Promise.all(FILES.map(refresh)).then(() => skipWaiting())));
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  if (event.request.method === 'GET' && [...FILES, LAB].includes(file)) event.respondWith(answer(event, file));
});
