import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../languages/typescript/sandbox/serve-jobs';
import { loadQuickJs } from './wasm';

const port = parentPort!;
port.on(
  'message',
  serveJobs(loadQuickJs(), (message) => port.postMessage(message)),
);
