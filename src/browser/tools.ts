import { CheckStopped, type Tools } from '../course/verdict';
import { compile } from './compiler';
import { createRunner } from './sandbox';

/** Lends out the compiler and a sandbox of its own, which `signal` stops. */
export async function withTools<T>(
  use: (tools: Tools) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const runner = createRunner();
  signal?.addEventListener('abort', () => runner.close());
  try {
    return await use({
      compile,
      run: (program, setting) =>
        signal?.aborted ? Promise.reject(new CheckStopped()) : runner.run(program, setting),
    });
  } finally {
    runner.close();
  }
}
