import { tick } from 'svelte';

/** For when a control is about to leave the page. If the focus falls with it, `heir` takes it. */
export async function catchFocus(heir: () => HTMLElement | null | undefined): Promise<void> {
  await tick();
  if (document.activeElement === document.body) heir()?.focus({ preventScroll: true });
}
