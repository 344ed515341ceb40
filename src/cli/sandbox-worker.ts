import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../languages/typescript/sandbox/serve-jobs';
import { loadWasm, QUICKJS_WASM } from './wasm';

const port = parentPort!;
port.on(
  'message',
  serveJobs(loadWasm(QUICKJS_WASM), (message) => port.postMessage(message)),
);
