let announceWork: () => void;

/** Settles once this page has stored work, and the browser has answered the request to keep it. */
export const whenWorkIsStored = new Promise<void>((resolve) => (announceWork = resolve));

let isAsked = false;

/** `navigator.storage` is missing on plain http, and may refuse to answer in a frame. */
async function ask(question: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await navigator.storage[question]();
  } catch {
    return false;
  }
}

/** Asks, once a visit, that this site's storage is not cleared to make room. Firefox asks the user. */
export function askToKeepStorage(): void {
  if (isAsked) return;
  isAsked = true;
  void ask('persist').then(announceWork);
}

/**
 * WebKit deletes a site's storage after seven days of browsing without a click or a key on that site.
 * It is the engine of Safari, and of the other browsers on iPhone and iPad, which all name Apple as
 * their vendor. It spares an installed site, and one whose storage it has agreed to keep.
 */
export async function isDeletedAfterAWeek(): Promise<boolean> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return navigator.vendor.startsWith('Apple') && !isInstalled && !(await ask('persisted'));
}
