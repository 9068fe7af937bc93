declare const self: ServiceWorkerGlobalScope;

/** The files that the pads need, the app's own script first. The build fills them in. */
declare const PAD_FILES: string[];

const CACHE = `scorebook ${PAD_FILES[0] ?? ''}`;

/** A wifi link can die without closing. */
const PATIENCE_MS = 4_000;

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(['/', ...PAD_FILES])));
  void self.skipWaiting();
});

self.addEventListener('activate', (event) => {
  const dropOlder = async () =>
    Promise.all((await caches.keys()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(dropOlder().then(() => self.clients.claim()));
});

// Only the app's files are kept. No answer of the API is.
self.addEventListener('fetch', (event) => {
  const { pathname } = new URL(event.request.url);
  // The kept page's headers forbid other sites to frame it, so a page in a frame waits for its own.
  const isOwnTab = event.request.destination === 'document';
  if (pathname.startsWith('/assets/')) event.respondWith(asset(event.request));
  else if (isOwnTab && !/^\/(v1|docs|health|openapi)/.test(pathname)) event.respondWith(page(event.request));
});

/** The server's copy comes first, so an upgrade shows at the next load. */
async function page(request: Request): Promise<Response> {
  const [fresh, kept] = [fetch(request), await caches.match('/')];
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

/** An asset's name holds its digest, so a kept one is never out of date. */
async function asset(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) void cache.put(request, response.clone());
  return response;
}

export {};
