import { parentPort } from 'node:worker_threads';
import { sandboxesOn } from '../languages/parts';
import { serveJobs } from '../program/job';
import { loadQuickJs as quickjs } from './wasm';

const port = parentPort!;
const serve = serveJobs(sandboxesOn({ quickjs }), (message) => port.postMessage(message));
port.on('message', serve);
