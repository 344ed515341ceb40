import type { Job } from '../program/job';
import { serveJobs } from '../languages/typescript/sandbox/serve-jobs';
import { loadQuickJs } from './quickjs';

const serve = serveJobs(loadQuickJs(), (message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<Job>) => void serve(data));
