<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    large?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, large = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
</script>

<dialog
  bind:this={dialog}
  class={{ large }}
  aria-label={title}
  {onclose}
  {@attach (self) => self.showModal()}
>
  <header>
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
  dialog::backdrop {
    background: #04121fa0;
  }
  dialog > :global(p) {
    margin: 0;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    margin: 0;
    font-size: 18px;
  }
</style>
