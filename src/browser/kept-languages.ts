// The service worker keeps a language's files only once this browser has used that language.
import { CacheFirst } from 'workbox-strategies';
import { registerRoute } from 'workbox-routing';

/** The build puts the files that only one language needs in a folder of its name. */
export function languageOfAsset(path: string): string | undefined {
  return /^assets\/([^/]+)\//.exec(path)?.[1];
}

/** The first release had no such folders, and kept TypeScript for everyone. */
const RELEASED_TYPESCRIPT = /^assets\/esbuild-/;

export class KeptLanguages {
  readonly #cacheName: string;

  /** `paths` are those of all the site's files, from `scope`. */
  constructor(
    private readonly scope: string,
    private readonly paths: string[],
  ) {
    this.#cacheName = `languages-${scope}`;
    registerRoute(
      ({ url }) =>
        paths.includes(this.#pathOf(url.href)) && languageOfAsset(this.#pathOf(url.href)),
      new CacheFirst({ cacheName: this.#cacheName, matchOptions: { ignoreVary: true } }),
    );
  }

  /** Fetches whatever is missing of this language. */
  async keep(language: string): Promise<void> {
    for (const path of this.paths.filter((each) => languageOfAsset(each) === language)) {
      const cache = await caches.open(this.#cacheName);
      if (!(await cache.match(path, { ignoreVary: true }))) await cache.add(path);
    }
  }

  /** Keeps each language that an earlier version of the site has a file of. */
  async keepUsed(): Promise<void> {
    const used = new Set<string>();
    for (const name of (await caches.keys()).filter((each) => each.endsWith(this.scope))) {
      for (const { url } of await (await caches.open(name)).keys()) {
        const path = this.#pathOf(url);
        const language = RELEASED_TYPESCRIPT.test(path) ? 'typescript' : languageOfAsset(path);
        if (language) used.add(language);
      }
    }
    for (const language of used) await this.keep(language);
  }

  async dropOutdated(): Promise<void> {
    if (!(await caches.has(this.#cacheName))) return;
    const cache = await caches.open(this.#cacheName);
    for (const request of await cache.keys())
      if (!this.paths.includes(this.#pathOf(request.url))) await cache.delete(request);
  }

  #pathOf(url: string): string {
    return url.startsWith(this.scope) ? url.slice(this.scope.length) : '';
  }
}
