import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/find-chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    // One would keep the whole site for each test, and hide requests from it.
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // No host but the local server can be reached.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--disable-quic',
        // Optimising esbuild's wasm costs seconds in each fresh profile, and pays off in no test.
        '--js-flags=--wasm-tiering-budget=2000000000 --wasm-lazy-validation',
      ],
    },
  },
});
