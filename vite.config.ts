import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';

const site: UserConfig = {
  root: 'src/ui',
  publicDir: '../../static',
  base: './',
  plugins: [svelte({ configFile: false })],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    target: 'es2022',
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    // Monaco is one large chunk, loaded after the page is up.
    chunkSizeWarningLimit: 8000,
  },
};

const command: UserConfig = {
  publicDir: false,
  // With its libraries inside it, the command starts sooner and can be packed into an autograder.
  ssr: { noExternal: true, external: ['open', '@resvg/resvg-wasm'] },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: ['dory', 'sandbox-worker', 'grader-worker', 'autograder', 'publish-built-in'].map((name) => `src/cli/${name}.ts`),
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  logLevel: 'warn',
  ...(isSsrBuild ? command : site),
}));
