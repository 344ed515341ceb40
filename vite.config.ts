import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, normalizePath, type Plugin, type UserConfig } from 'vite';

const checks = { pluginTimings: false };
/** The folder of each package that is in the bundle, or in one of its workers. */
const bundled = new Set<string>();

const collectPackages = (): Plugin => ({
  name: 'collect-packages',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? [];
      if (folder) bundled.add(folder);
    }
  },
});

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter(
      (file) =>
        /^(licen[cs]e|notice|thirdpartynotices)/i.test(file) &&
        statSync(join(folder, file)).isFile(),
    )
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Pyodide's package holds no licence, and none of its scripts are bundled. */
function pythonNotice(): string {
  const read = (file: string): string => readFileSync(join('node_modules/pyodide', file), 'utf8');
  return readFileSync('scripts/python-notice.txt', 'utf8')
    .replaceAll('{pyodide}', JSON.parse(read('package.json')).version)
    .replaceAll('{python}', JSON.parse(read('pyodide-lock.json')).info.python)
    .trim();
}

/** Vite's own list of licences leaves out what only a worker bundles. */
const writeNotices = (...also: string[]): Plugin => ({
  name: 'write-notices',
  generateBundle() {
    const notices = new Set([...also, ...bundled].map(noticeOf).sort());
    const own = `Dory's Maze\n\n${readFileSync('LICENSE', 'utf8')}\nIt bundles the software below.`;
    const source = [own, ...notices, pythonNotice()].join(`\n\n${'='.repeat(80)}\n`);
    this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
  },
});

/** Only a learner of that language ever loads a module or an asset that matches. */
const OF_ONE_LANGUAGE = {
  python:
    /languages\/python\/(analyser|compiler|engine|reader|sandbox)|python-formatter|^(python|ruff).*\.(wasm|zip)$/,
  typescript:
    /languages\/typescript\/(compile|reader|sandbox)|@babel\/parser|esbuild-wasm\/\w+\/|\/(typescript-(worker|formatter)\.ts|tsMode\.js)$|^(esbuild|emscripten-module)\.wasm$/,
};

/** Such files get a folder, by which the service worker and `dory build` know them. */
function folderFor(sources: string[]): string {
  const [language] =
    Object.entries(OF_ONE_LANGUAGE).find(([, pattern]) =>
      sources.some((source) => pattern.test(source.replaceAll('\\', '/'))),
    ) ?? [];
  return language ? `assets/${language}` : 'assets';
}

const scriptName = ({ moduleIds }: { moduleIds: string[] }): string =>
  `${folderFor(moduleIds)}/[name]-[hash].js`;
const fileNames = {
  entryFileNames: scriptName,
  chunkFileNames: scriptName,
  assetFileNames: ({ names }: { names: string[] }) => `${folderFor(names)}/[name]-[hash][extname]`,
};

/** Monaco names its own TypeScript worker, of 7 MB, as a fallback. The page always hands it ours. */
const dropMonacosWorker: Plugin = {
  name: 'drop-monacos-worker',
  enforce: 'pre',
  transform(code, id) {
    if (!/monaco-editor.*typescript\/workerManager\.js$/.test(id)) return null;
    const fallback = /createWorker: .*'ts\.worker\.js'.*/;
    if (!fallback.test(code)) this.error('Monaco does not name ts.worker.js.');
    return code.replace(fallback, '');
  },
};

/** Ruff's build for Node differs from its build for pages only in how it exports and loads. */
const fetchRuff: Plugin = {
  name: 'fetch-ruff',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('ruff_wasm.js')) return null;
    const loading = /^const wasmPath = [^]*new WebAssembly\.Instance\(.*/m;
    if (!loading.test(code)) this.error('Ruff does not load its WebAssembly from wasmPath.');
    return code.replace(/^exports\.(\w+) = \1;/gm, 'export { $1 };').replace(
      loading,
      `import wasmURL from './ruff_wasm_bg.wasm?url';
      const wasmModule = await WebAssembly.compile(await (await fetch(wasmURL)).arrayBuffer());
      let wasmInstance = await WebAssembly.instantiate(wasmModule, __wbg_get_imports());`,
    );
  },
};

/** The two pages that a learner may see first, by the module that each is loaded through. */
const FIRST_PAGES = { course: 'src/ui/CourseMap.svelte', lesson: 'src/ui/workbench/bench-page.ts' };
const idOf = (path: string): string => normalizePath(resolve(path));
/** The modules that each of them, and the app around them, cannot show without. */
const needed = { app: new Set<string>(), course: new Set<string>(), lesson: new Set<string>() };

/** What both need is in the app, so that neither page has to load the other. */
const isInApp = (id: string): boolean =>
  needed.app.has(id) || (needed.course.has(id) && needed.lesson.has(id));

/** Works out `needed`, and puts preload-lesson.js in the page with the files of each first page. */
const splitFirstPages: Plugin = {
  name: 'split-first-pages',
  buildEnd() {
    for (const [page, path] of Object.entries({ app: 'src/ui/index.html', ...FIRST_PAGES })) {
      const ids = needed[page as keyof typeof needed].add(idOf(path));
      for (const id of ids) this.getModuleInfo(id)?.importedIds.forEach((each) => ids.add(each));
    }
  },
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {}, chunk: entry }) {
      const filesOf = (name: string): string[] => {
        const chunk = bundle[name];
        if (chunk?.type !== 'chunk' || [entry!.fileName, ...entry!.imports].includes(name))
          return [];
        return [
          name,
          ...(chunk.viteMetadata?.importedCss ?? []),
          ...chunk.imports.flatMap(filesOf),
        ];
      };
      const lists = Object.entries(FIRST_PAGES).map(([page, path]) => {
        const own = Object.entries(bundle).flatMap(([name, chunk]) =>
          chunk.type === 'chunk' && chunk.facadeModuleId === idOf(path) ? name : [],
        );
        return `data-${page}-page="${[...new Set(own.flatMap(filesOf))].join(' ')}"`;
      });
      // A browser hashes a script with its line ends made Unix's.
      const script = readFileSync('scripts/preload-lesson.js', 'utf8').replaceAll('\r\n', '\n');
      const hash = createHash('sha256').update(script).digest('base64');
      return html
        .replace("script-src 'self'", `$& 'sha256-${hash}'`)
        .replace(
          '<!-- preload-lesson.js -->',
          () => `<script ${lists.join(' ')}>${script}</script>`,
        );
    },
  },
};

const site: UserConfig = {
  root: 'src/ui',
  publicDir: '../../static',
  base: './',
  plugins: [
    svelte({ configFile: false }),
    dropMonacosWorker,
    fetchRuff,
    splitFirstPages,
    collectPackages(),
    // The service worker has a build of its own.
    writeNotices(
      ...['core', 'precaching', 'routing', 'strategies'].map(
        (part) => `node_modules/workbox-${part}`,
      ),
    ),
  ],
  worker: {
    format: 'es',
    plugins: () => [collectPackages()],
    rolldownOptions: { checks, output: fileNames },
  },
  define: {
    ESBUILD_BYTES: statSync('node_modules/esbuild-wasm/esbuild.wasm').size,
    PYTHON_BYTES: statSync('node_modules/pyodide/pyodide.asm.wasm').size,
  },
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    target: 'es2022',
    reportCompressedSize: false,
    // What a first screen needs comes as two files, and not as dozens that wait for each other.
    rolldownOptions: {
      checks,
      output: {
        ...fileNames,
        codeSplitting: {
          groups: [
            { name: 'app', test: isInApp, priority: 1 },
            { name: 'course-page', test: (id) => needed.course.has(id) },
            { name: 'lesson-page', test: (id) => needed.lesson.has(id) },
          ],
        },
      },
    },
    // Monaco is one large chunk, loaded after the page is up.
    chunkSizeWarningLimit: 8000,
  },
};

/** A classic script, since not every browser takes a module as a service worker. */
const serviceWorker: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/service-worker',
    rolldownOptions: {
      input: 'src/browser/service-worker.ts',
      output: { format: 'iife', entryFileNames: '[name].js' },
    },
  },
};

/**
 * jschardet unpacks 23 MB of models for any text, and has no option against it. With zlib's usual
 * small chunks they are all copied once more, and so held twice.
 */
const unpackModelsInOnePiece: Plugin = {
  name: 'unpack-models-in-one-piece',
  transform(code, id) {
    if (!/jschardet.*decompress\.js$/.test(id)) return null;
    const call = 'inflateSync(bytes)';
    if (!code.includes(call)) this.error(`jschardet does not call ${call}.`);
    // They shrink about 33 to 1, and the part of a chunk that is never written takes no memory.
    return code.replace(call, 'inflateSync(bytes, { chunkSize: bytes.length * 40 + 64 })');
  },
};

const ENTRIES = ['dory', 'sandbox-worker', 'grader-worker', 'autograder', 'publish-built-in'];

const command: UserConfig = {
  publicDir: false,
  plugins: [collectPackages(), writeNotices(), unpackModelsInOnePiece],
  // With its libraries inside it, the command starts sooner and can be packed into an autograder.
  ssr: { noExternal: true, external: ['esbuild', 'open', '@resvg/resvg-wasm'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      checks,
      input: ENTRIES.map((name) => `src/cli/${name}.ts`),
      output: {
        chunkFileNames: '[name]-[hash].js',
        // In the source, this line would end up below an import that Vite adds.
        banner: ({ name }) => (name === 'dory' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

const BUILDS: Record<string, UserConfig> = { command, 'service-worker': serviceWorker };

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...(BUILDS[mode] ?? site) }));
