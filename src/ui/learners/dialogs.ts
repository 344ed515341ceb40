import { mount, unmount, type Component } from 'svelte';

/** Shows a dialog over any page. It settles with the dialog's answer, or with none if it is closed. */
export function ask<Answer, Props extends object>(
  Dialog: Component<Props & { onanswer: (answer?: Answer) => void }>,
  props: Props,
): Promise<Answer | undefined> {
  const focused = document.activeElement as HTMLElement | null;
  return new Promise((resolve) => {
    const onanswer = (answer?: Answer): void => {
      void unmount(shown).then(() => {
        focused?.focus();
        resolve(answer);
      });
    };
    const shown = mount(Dialog, { target: document.body, props: { ...props, onanswer } });
  });
}

export async function showMyWork(): Promise<void> {
  await ask((await import('./MyWork.svelte')).default, {});
}

export async function showGrowth(): Promise<void> {
  await ask((await import('./Growth.svelte')).default, {});
}
