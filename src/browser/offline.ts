/** Asks a new version to take over, which reloads the page. False if another tab keeps it waiting. */
export type Update = () => Promise<boolean>;

function updateTo(worker: ServiceWorker): Update {
  return () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
      worker.postMessage('take over', [port2]);
    });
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

/** Has the whole site fetched and kept. Where that is not allowed, it still works online. */
export async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // As on plain http, or in a private window.
  }
}
