<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../IconButton.svelte';
  import { deletions, type Deletion } from './deletions.svelte';
  import type { Drafts } from './drafts.svelte';

  const { drafts }: { drafts: Drafts } = $props();

  const last = $derived(deletions.all.findLast((each) => each.canUndo(drafts.current!)));
  let closed = $state.raw<Deletion>();
  let fault = $state('');
  let atFirstClick = deletions.all;

  /** After a deletion, the second half of a double-click would hit whatever has moved there. */
  function onclickcapture(event: MouseEvent): void {
    if (event.detail <= 1) atFirstClick = deletions.all;
    if (atFirstClick === deletions.all) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function undo(deletion: Deletion): void {
    fault = '';
    deletions
      .undo(deletion, drafts)
      .catch(
        () => (fault = "It could not be put back: this browser's storage is full or blocked."),
      );
  }
</script>

<svelte:window {onclickcapture} />

{#if last && last !== closed}
  <div role="alert">
    <span>{last.what} is {last.fate ?? 'deleted'}. {fault}</span>
    <button
      class="button small"
      aria-label="Undo the {last.fate ? 'addition' : 'deletion'}"
      onclick={() => undo(last)}
    >
      Undo
    </button>
    <IconButton label="Hide this notice" icon={X} onclick={() => (closed = last)} />
  </div>
{/if}

<style>
  /* It floats, so that nothing shifts under the pointer when it appears. */
  div {
    position: fixed;
    bottom: 14px;
    left: 14px;
    z-index: 5;
    display: flex;
    align-items: center;
    gap: 6px;
    width: 268px;
    padding: 6px 6px 6px 10px;
    border: 1px solid var(--warn);
    border-radius: 7px;
    background: var(--warn-wash);
    color: var(--warn);
    font-size: 14px;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
