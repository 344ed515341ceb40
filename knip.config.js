import { compile } from 'svelte/compiler';

export default {
  entry: [
    'src/browser/service-worker.ts',
    'src/cli/{dory,sandbox-worker,grader-worker,autograder,publish-built-in}.ts',
    'src/cli/commands/*.ts',
    'tests/bench/*.js',
    'tests/browser/tell-steps.js',
    'tests/cli/disk-fault.js',
    'tests/real-files.js',
  ],
  project: ['src/**/*.{ts,svelte}', 'tests/**/*.js', '!**/*.d.ts'],
  // Knip's own reading of Svelte misses what a dynamic import uses, and compiling drops type imports.
  compilers: {
    svelte: (text) =>
      [
        compile(text, {}).js.code,
        ...(text.match(/import [^;]*?\btype\b[^;]*? from '.*';/g) ?? []),
      ].join('\n'),
  },
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Tests load these as plain files.
  ignoreDependencies: ['axe-core', 'scorm-again'],
};
