import { parentPort } from 'node:worker_threads';
import { serveGrading } from '../grading/grader';
import { loadCompiler } from './compiler';
import { startSandbox } from './tools';
import { loadWasm, QUICKJS_WASM } from './wasm';

const port = parentPort!;
const parts = { loadCompiler, startSandbox, quickjs: loadWasm(QUICKJS_WASM) };
port.on(
  'message',
  serveGrading(parts, (message) => port.postMessage(message)),
);
