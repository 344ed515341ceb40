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
  /** The last of the fetches that were asked for. They take turns, so no file is fetched twice. */
  #fetching: Promise<unknown> = Promise.resolve();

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
  keep(language: string): Promise<void> {
    const fetched = this.#fetching.then(async () => {
      for (const path of await this.#missing(language))
        await (await caches.open(this.#cacheName)).add(path);
    });
    this.#fetching = fetched.catch(() => {});
    return fetched;
  }

  /** The languages that have all their files here, once the fetches under way are over. */
  async complete(): Promise<string[]> {
    await this.#fetching;
    const complete = [];
    for (const language of new Set(this.paths.map(languageOfAsset)))
      if (language && (await this.#missing(language)).length === 0) complete.push(language);
    return complete;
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

  async #missing(language: string): Promise<string[]> {
    const missing = [];
    const options = { cacheName: this.#cacheName, ignoreVary: true };
    for (const path of this.paths.filter((each) => languageOfAsset(each) === language))
      if (!(await caches.match(path, options))) missing.push(path);
    return missing;
  }

  #pathOf(url: string): string {
    return url.startsWith(this.scope) ? url.slice(this.scope.length) : '';
  }
}
