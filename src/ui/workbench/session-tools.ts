import type * as compiler from '../../browser/compiler';
import type { Runner } from '../../program/runner';
import type { FrameClock } from '../maze-view/playback.svelte';

/** All that a session and its debugger need of the browser. */
export interface SessionTools {
  compiler: Pick<typeof compiler, 'loadCompiler' | 'compile' | 'pauseLines'>;
  createRunner(): Runner;
  nextFrame?: FrameClock;
}
