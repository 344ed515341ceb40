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
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: ['src/cli/dory.ts', 'src/cli/sandbox-worker.ts', 'src/cli/publish-built-in.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  logLevel: 'warn',
  ...(isSsrBuild ? command : site),
}));
