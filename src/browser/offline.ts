import type { LanguageId } from '../course/lesson';

/** Asks a new version to take over, which reloads the page. False if another tab keeps it waiting. */
export type Update = () => Promise<boolean>;

function ask<Answer>(worker: ServiceWorker, message: unknown): Promise<Answer> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.postMessage(message, [port2]);
  });
}

function updateTo(worker: ServiceWorker): Update {
  return () => ask(worker, 'take over');
}

/** Tells of a new version of the site. One that was already waiting takes over at once if it can. */
export async function watchForUpdates(offer: (update: Update) => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.getRegistration();
  if (!registration?.active || !serviceWorker.controller) return;
  serviceWorker.addEventListener('controllerchange', () => location.reload());
  const whenInstalled = (): void => {
    const worker = registration.installing;
    worker?.addEventListener(
      'statechange',
      () => worker.state === 'installed' && offer(updateTo(worker)),
    );
  };
  whenInstalled();
  registration.addEventListener('updatefound', whenInstalled);
  const { waiting } = registration;
  if (waiting && !(await updateTo(waiting)())) offer(updateTo(waiting));
}

/**
 * Has the site fetched and kept, with this language's files if one is named. Where that is not
 * allowed, it still works online. Once that is over, gives the languages that work offline.
 */
export async function keepOffline(language?: string): Promise<LanguageId[]> {
  try {
    const { installing, waiting, active } =
      await navigator.serviceWorker.register('service-worker.js');
    // A new version that is on its way has already looked which languages are in use.
    if (language)
      for (const worker of [installing, waiting, active]) worker?.postMessage({ language });
    const ready = await navigator.serviceWorker.ready;
    const answer = await ask<LanguageId[] | boolean>(ready.active!, 'which languages');
    // The first release's worker answers every message with true or false.
    return Array.isArray(answer) ? answer : [];
  } catch {
    // As on plain http, or in a private window.
    return [];
  }
}
