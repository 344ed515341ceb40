import { parentPort } from 'node:worker_threads';
import { serveGrading } from '../grading/grader';
import { compile } from './compiler';
import { startSandbox } from './tools';
import { loadQuickJs } from './wasm';

const port = parentPort!;
const parts = { loadCompiler: async () => compile, startSandbox, quickjs: loadQuickJs() };
port.on(
  'message',
  serveGrading(parts, (message) => port.postMessage(message)),
);
