// Reads the app back from the site that runs it.
import { InputError } from '../maze/input-error';
import { APP_FILE, hashOfFile, type App, type AppFile } from './site';
import { urlOf } from './url-of';

/** Gives the answer for an address that is relative to the site. */
export type Fetch = (url: string, signal: AbortSignal) => Promise<Response>;

/** As many as a browser asks of one host at a time. */
const AT_ONCE = 6;

function otherVersion(path: string): InputError {
  return new InputError(
    `${path} is not from this version of the site, which may have just been updated. Reload the page, press "Update now" if it is offered, and try again.`,
  );
}

async function bytesAt(path: string, get: Fetch, signal: AbortSignal): Promise<Uint8Array> {
  let cause = 'Check the network';
  try {
    const response = await get(urlOf(path), signal);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `The server answered ${response.status}. Reload the page`;
  } catch {
    signal.throwIfAborted();
  }
  throw new InputError(`${path} could not be downloaded. ${cause}, and try again.`);
}

/**
 * `script` is the address of a script that is running. Its name holds its hash, so the app that
 * lists it is the one that compiles the course.
 */
export async function fetchApp(get: Fetch, script: string, signal: AbortSignal): Promise<App> {
  const response = new Response((await bytesAt(APP_FILE, get, signal)) as Uint8Array<ArrayBuffer>);
  const app = (await response.json().catch(() => null)) as App | null;
  if (app?.files?.some(({ path }) => script.endsWith(`/${urlOf(path)}`))) return app;
  throw otherVersion(APP_FILE);
}

/** All of them, each exactly as it is listed, or else it throws. `report` gets a share from 0 to 1. */
export async function fetchAppFiles(
  files: AppFile[],
  get: Fetch,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Uint8Array[]> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const fetched: Uint8Array[] = [];
  const queue = [...files.entries()];
  let done = 0;
  async function work(): Promise<void> {
    for (let next; (next = queue.shift());) {
      const [index, { path, size, hash }] = next;
      const bytes = await bytesAt(path, get, signal);
      if ((await hashOfFile(bytes)) !== hash) throw otherVersion(path);
      signal.throwIfAborted();
      fetched[index] = bytes;
      report((done += size) / total);
    }
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return fetched;
  } finally {
    // After one failure, the others need not go on.
    queue.length = 0;
  }
}
