import wasmURL from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { Job } from '../program/sandbox/job';
import { serveJobs } from '../program/sandbox/serve-jobs';

// Not compileStreaming, which needs the host to know WebAssembly's media type.
const wasm = fetch(wasmURL).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
const serve = serveJobs(wasm, (message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<Job>) => void serve(data));
