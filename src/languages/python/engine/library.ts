import { unzipSync } from 'fflate';

const OURS = import.meta.glob<string>('../guest/**/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The standard library's are marshalled code, and ours are text. */
export type Module = [code: Uint8Array | string, isPackage: boolean];

/** The modules that the interpreter can import. They lie outside its memory until it does. */
export class Library {
  readonly #found = new Map<string, Module | null>();

  constructor(private readonly zip: Uint8Array) {}

  find(name: string): Module | null {
    if (this.#found.has(name)) return this.#found.get(name)!;
    const stem = name.replaceAll('.', '/');
    const [plain, inPackage] = [`${stem}.py`, `${stem}/__init__.py`].map(
      (path) =>
        OURS[`../guest/${path}`] ??
        unzipSync(this.zip, { filter: (file) => file.name === `${path}c` })[`${path}c`],
    );
    const code = plain ?? inPackage;
    if (code === undefined) return null;
    const module: Module = [code, plain === undefined];
    this.#found.set(name, module);
    return module;
  }
}
