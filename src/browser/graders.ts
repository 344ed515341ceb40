import type { JudgingOptions } from '../grading/judge-class';

/** Web Workers for `judgeClass`. */
export const WORKERS: Pick<JudgingOptions, 'startGrader' | 'workers'> = {
  workers: navigator.hardwareConcurrency,
  startGrader(receive) {
    const worker = new Worker(new URL('./grader.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ kind: 'failed', message: 'The grader could not be loaded.' });
    return { send: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  },
};
