<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    size?: 'small' | 'large' | 'full';
    onclose: () => void;
    children: Snippet;
  }
  const { title, size = 'small', onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
</script>

<dialog
  bind:this={dialog}
  class={size}
  aria-label={title}
  {onclose}
  {@attach (self) => self.showModal()}
>
  <header class="spread">
    <h2>{title}</h2>
    <IconButton label="Close" icon={X} onclick={() => dialog.close()} />
  </header>
  {@render children()}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: 560px;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 10px 16px 16px;
    border: 1px solid var(--border);
    border-radius: 12px;
    background: var(--panel);
    color: inherit;
    font-size: 15px;
  }
  dialog.large {
    width: 1100px;
    height: 680px;
  }
  dialog.full {
    gap: 0;
    width: 100vw;
    height: 100dvh;
    padding: 4px 8px 0;
    background: var(--page);
  }
  dialog::backdrop {
    background: #04121fa0;
  }
  h2 {
    font-size: 18px;
  }
</style>
