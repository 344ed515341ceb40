import { serveGrading, type GraderRequest } from '../grading/grader';
import { startCompilers } from './esbuild';
import { sandboxFor } from './quickjs';
import { startSandbox } from './sandbox';

const parts = { compilerFor: startCompilers(), sandboxFor, startSandbox };
const serve = serveGrading(parts, (message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<GraderRequest>) => void serve(data));
