import type { Job } from '../program/sandbox/job';
import { serveJobs } from '../program/sandbox/serve-jobs';
import { loadQuickJs } from './quickjs';

const serve = serveJobs(loadQuickJs(), (message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<Job>) => void serve(data));
