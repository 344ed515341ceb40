import { languageWithId } from '../course/lesson';
import { InputError } from '../maze/input-error';
import { fetchApp, fetchAppFiles, type Fetch } from '../publishing/fetch-app';
import { languagesToCarry, siteFiles, type SiteFiles, type SiteOrder } from '../publishing/site';
import { loadCourse } from './course';
import { siteHas } from './site-languages';

/** `share` is from 0 to 1. */
export type ZipProgress = { step: 'fetching'; share: number } | { step: 'packing' };

const get: Fetch = (url, signal) => fetch(url, { signal, cache: 'no-cache' });

/** It takes seconds, in which the page must still answer. */
function zipInWorker(files: SiteFiles, signal: AbortSignal): Promise<Uint8Array> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./zip.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Uint8Array>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => resolve(data);
    worker.onerror = () =>
      reject(new InputError('The zip could not be packed. Reload the page, and try again.'));
    worker.postMessage(
      files,
      [...files.values()].map(({ buffer }) => buffer as ArrayBuffer),
    );
  }).finally(() => worker.terminate());
}

/** The files that `dory build` writes, made of those of the site that this page is on. */
export async function siteZip(
  order: SiteOrder,
  signal: AbortSignal,
  report: (progress: ZipProgress) => void,
): Promise<Uint8Array> {
  // Elsewhere a browser has no means to check the files' hashes.
  if (!isSecureContext)
    throw new InputError('This needs a secure address. Open the studio with https:// in front.');
  const app = await fetchApp(get, import.meta.url, signal);
  const site = await loadCourse();
  const missing = languagesToCarry(order.course).find((id) => !siteHas(site, id));
  if (missing) {
    const { name } = languageWithId(missing);
    throw new InputError(
      `The course uses ${name}, which this site does not have. Choose other Languages for the course, or open its zip in the studio of a site that has ${name}.`,
    );
  }
  const files = await siteFiles(order, app, (wanted) =>
    fetchAppFiles(wanted, get, signal, (share) => report({ step: 'fetching', share })),
  );
  report({ step: 'packing' });
  return zipInWorker(files, signal);
}
