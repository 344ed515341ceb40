import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src imports only those before it. */
const LAYERS = [
  'maze',
  'engine',
  'program',
  'languages',
  'course',
  'grading',
  'publishing',
  'browser',
  'ui',
  'cli',
];

/**
 * Other layers reach a language through src/languages/index.ts and parts.ts. Only what an editor
 * needs is imported from its folder.
 */
const LANGUAGE_INSIDE = {
  regex: '^(\\.\\./)+languages/(?!language$|parts$|[^/]+/editor/)',
  message: 'Import a language through its entry modules. See docs/architecture.md.',
};
const PARSER = { regex: '^@babel/', message: 'Only a language parses. Ask its Reader.' };

function importOrder(layer, index) {
  const barred = layer === 'cli' ? ['browser', 'ui'] : LAYERS.slice(index + 1);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|')})(/|$)`,
      message: `src/${layer} may not import ${barred.join(', ')}.`,
    },
  ];
  if (layer !== 'languages') patterns.push(LANGUAGE_INSIDE, PARSER);
  if (layer !== 'cli') patterns.push({ regex: '^node:', message: 'Only src/cli may use Node.' });
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results', 'lessons/*/mistakes', 'lessons/*call-for-nemo/starter.*'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // With noUncheckedIndexedAccess on, `!` marks an index that is known to be in range.
  { rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/lessons/*/starter*.ts', 'lessons/*/starter/**'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'prefer-const': 'off' },
  },
  LAYERS.map(importOrder),
);
