import { compileModule } from 'svelte/compiler';
import { defineConfig } from 'vitest/config';

/** Svelte's own plugin would compile for a server, where state is not reactive as it is in a page. */
const runes = {
  name: 'runes',
  enforce: 'post',
  transform: (code, filename) =>
    filename.endsWith('.svelte.ts') ? compileModule(code, { filename }).js : null,
};

export default defineConfig({
  plugins: [runes],
  test: {
    include: ['tests/{unit,cli}/**/*.test.js'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
