import { Worker } from 'node:worker_threads';
import type { Tools } from '../course/verdict';
import { Runner, type StartWorker } from '../program/runner';
import { compile } from './compiler';

export const startSandbox: StartWorker = (receive) => {
  const worker = new Worker(new URL('./sandbox-worker.js', import.meta.url));
  worker.on('message', receive);
  worker.on('error', (error) => receive({ kind: 'failed', message: String(error) }));
  return { send: (job) => worker.postMessage(job), terminate: () => void worker.terminate() };
};

/**
 * Lends out the compiler and a sandbox, and ends the sandbox's thread afterwards. The sandbox gets
 * ready at once for the language of `entry`, and for any other when it is first used.
 */
export async function withTools<T>(use: (tools: Tools) => Promise<T>, entry?: string): Promise<T> {
  const runner = new Runner(startSandbox);
  if (entry) runner.warm(entry);
  try {
    return await use({ compile, run: runner.run });
  } finally {
    runner.close();
  }
}
