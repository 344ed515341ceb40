<script lang="ts">
  import type { SavedFiles } from './saved-files.svelte';

  /** Answers Ctrl+S and Cmd+S, with which the browser would save the page and not the work. */
  const { workspace }: { workspace: SavedFiles } = $props();

  const SHOWN_MS = 4000;
  const ANSWERS = {
    saved: 'Your work is saved in this browser. It is saved as you type.',
    failed: "Your work is not saved: this browser's storage is full or blocked.",
    unkept: 'This page is only for looking. Changes made here are not saved.',
  };
  let state = $state<keyof typeof ANSWERS>();
  let timer: ReturnType<typeof setTimeout>;

  async function onkeydowncapture(event: KeyboardEvent): Promise<void> {
    const { ctrlKey, metaKey, altKey, shiftKey, key, code } = event;
    if (!(ctrlKey || metaKey) || altKey || shiftKey) return;
    // A keyboard with other letters has the shortcut on the key where S would be.
    if (/^[ -~]$/.test(key) ? key.toLowerCase() !== 's' : code !== 'KeyS') return;
    event.preventDefault();
    state = await workspace.savingState();
    clearTimeout(timer);
    timer = setTimeout(() => (state = undefined), SHOWN_MS);
  }
</script>

<svelte:window {onkeydowncapture} />

<div aria-live="polite">
  {#if state}<p class={state}>{ANSWERS[state]}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto 12px 40px;
    z-index: 10;
    pointer-events: none;
  }
  p {
    width: fit-content;
    margin: auto;
    padding: 8px 16px;
    border: 1px solid;
    border-radius: 10px;
    background: var(--warn-wash);
    color: var(--warn);
    font-weight: 600;
  }
  .saved {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
