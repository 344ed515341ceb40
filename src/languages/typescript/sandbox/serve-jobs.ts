import type { Job, SandboxMessage } from '../../../program/job';
import { Sandbox } from './sandbox';

/** The inside of a sandbox worker: returns what to call with each job that arrives. */
export function serveJobs(
  wasm: Promise<WebAssembly.Module>,
  post: (message: SandboxMessage) => void,
): (job: Job) => Promise<void> {
  const loading = wasm.then((module) => Sandbox.start(module));
  // A failure to load is reported with the first job.
  loading.catch(() => {});
  return async (job) => {
    try {
      const sandbox = await loading;
      const outcome = await sandbox.run(job, (part) => post({ kind: 'progress', part }));
      post({ kind: 'done', outcome });
    } catch (error) {
      post({ kind: 'failed', message: (error as Error).message });
    }
  };
}
