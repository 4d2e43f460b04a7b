// Keeps the built game for offline play. app/updates.ts is its other half, in the page.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

// Every version shares one cache. Workbox's `precache()` would empty it of the older ones as soon
// as this one takes over, while another tab may still be playing one of them.
const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

// Every address of the game is its one page with a query. Other pages on the host are left alone.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// What an older version loads on demand. These names hold a hash, so a match is never stale.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ url, request }) => (await caches.match(url)) ?? fetch(request),
);

/** A page has just opened. If it is the only one, nothing needs an older version any more. */
async function dropOlderVersions(event: ExtendableEvent): Promise<void> {
  const { scope } = self.registration;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(scope)).length === 1;
  // A newer version's files are in the same cache.
  const { installing, waiting } = self.registration;
  if (isAlone && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'PAGE_OPENED') event.waitUntil(dropOlderVersions(event));
});
