import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { JudgingOptions } from '../grading/pool';

/** Worker threads for a `Pool`. */
export const THREADS: Pick<JudgingOptions, 'startGrader' | 'workers'> = {
  workers: availableParallelism(),
  startGrader(receive) {
    const resourceLimits = { maxOldGenerationSizeMb: 512 };
    const worker = new Worker(new URL('./grader-worker.js', import.meta.url), { resourceLimits });
    worker.on('message', receive);
    worker.on('error', (error) => receive({ kind: 'failed', message: String(error) }));
    return {
      send: (request) => worker.postMessage(request),
      terminate: () => void worker.terminate(),
    };
  },
};
