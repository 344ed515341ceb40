import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';

/** The part of a service worker's globals that is used here. `SITE_FILES` is put in by the build. */
declare const self: {
  SITE_FILES: PrecacheEntry[];
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent) => void): void;
};

// Workbox names its caches by the site's address, which keeps two sites on one host apart.
precacheAndRoute(self.SITE_FILES, { ignoreURLParametersMatching: [/./] });

// A real map's files are fetched only by the page that uses them, and kept from then on.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  new NetworkFirst({ networkTimeoutSeconds: 10 }),
);

self.addEventListener('activate', () => void self.clients.claim());

// A site with nothing to keep takes over at once from whatever was served at its address before.
if (self.SITE_FILES.length === 0) void self.skipWaiting();

// Taking over deletes the old version's files, so it waits until no other tab could need them.
self.addEventListener('message', async ({ ports }) => {
  const { scope } = self.registration;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone =
    tabs.filter(({ url }) => url.split(/[?#]/)[0]!.replace(/[^/]*$/, '') === scope).length <= 1;
  if (isAlone) await self.skipWaiting();
  ports[0]?.postMessage(isAlone);
});
