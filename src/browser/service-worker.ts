import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';
import { KeptLanguages, languageOfAsset } from './kept-languages';

type WorkerEvent = MessageEvent & { waitUntil(work: Promise<unknown>): void };

/** The part of a service worker's globals that is used here. `SITE_FILES` is put in by the build. */
declare const self: {
  SITE_FILES: PrecacheEntry[];
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const common = self.SITE_FILES.filter(({ url }) => !languageOfAsset(url));
// Workbox names its caches by the site's address, which keeps two sites on one host apart.
precacheAndRoute(common, { ignoreURLParametersMatching: [/./] });
const languages = new KeptLanguages(
  self.registration.scope,
  self.SITE_FILES.map(({ url }) => url),
);

// A real map's files and the formatters are fetched only by the page that uses them, and kept from then on.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  new NetworkFirst({ networkTimeoutSeconds: 10 }),
);

self.addEventListener('install', (event) => event.waitUntil(languages.keepUsed()));
self.addEventListener('activate', (event) => {
  void self.clients.claim();
  event.waitUntil(languages.dropOutdated());
});

// A site with nothing to keep takes over at once from whatever was served at its address before.
if (self.SITE_FILES.length === 0) void self.skipWaiting();

// Taking over deletes the old version's files, so it waits until no other tab could need them.
async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const { scope } = self.registration;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone =
    tabs.filter(({ url }) => url.split(/[?#]/)[0]!.replace(/[^/]*$/, '') === scope).length <= 1;
  if (isAlone) await self.skipWaiting();
  asker?.postMessage(isAlone);
}

/** It looks at what is really there, since a fetch may have failed or a cache been cleared. */
async function tellLanguages(asker: MessagePort | undefined): Promise<void> {
  const complete = await languages.complete();
  for (const { url } of common) if (!(await matchPrecache(url))) return asker?.postMessage([]);
  asker?.postMessage(complete);
}

self.addEventListener('message', (event) => {
  if (event.data === 'which languages') return event.waitUntil(tellLanguages(event.ports[0]));
  const { language } = event.data as { language?: string };
  event.waitUntil(language ? languages.keep(language) : takeOver(event.ports[0]));
});
