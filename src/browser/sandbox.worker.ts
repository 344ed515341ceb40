import { serveJobs, type SandboxRequest } from '../program/job';
import { sandboxFor } from './quickjs';

const serve = serveJobs(sandboxFor, (message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<SandboxRequest>) => serve(data));
