import { serveGrading, type GraderRequest } from '../grading/grader';
import { startCompiler } from './esbuild';
import { loadQuickJs } from './quickjs';
import { startSandbox } from './sandbox';

const parts = { loadCompiler: startCompiler, startSandbox, quickjs: loadQuickJs() };
const serve = serveGrading(parts, (message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<GraderRequest>) => void serve(data));
