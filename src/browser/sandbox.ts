import { Runner, type StartWorker } from '../program/runner';

export const startSandbox: StartWorker = (receive) => {
  const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => receive({ kind: 'failed', message: 'The sandbox could not be loaded.' });
  return { send: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
};

export function createRunner(): Runner {
  return new Runner(startSandbox);
}
