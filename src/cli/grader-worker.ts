import { parentPort } from 'node:worker_threads';
import { serveGrading } from '../grading/grader';
import { sandboxesOn } from '../languages/parts';
import { compilerFor } from './compiler';
import { startSandbox } from './tools';
import { loadQuickJs } from './wasm';

const port = parentPort!;
const parts = { compilerFor, sandboxFor: sandboxesOn({ quickjs: loadQuickJs }), startSandbox };
const serve = serveGrading(parts, (message) => port.postMessage(message));
port.on('message', serve);
