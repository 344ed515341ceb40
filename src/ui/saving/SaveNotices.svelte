<script lang="ts">
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from './saved-files.svelte';
  import SaveShortcut from './SaveShortcut.svelte';

  const { workspace, download }: { workspace: SavedFiles; download: () => void } = $props();
  const { fromOtherTab, undoable } = $derived(workspace);

  $effect(() => workspace.watchOtherTabs());
</script>

<svelte:window onbeforeunload={(event) => workspace.isAtRisk && event.preventDefault()} />

<SaveShortcut {workspace} />
{#if workspace.unsaved}
  <Notice>
    Your work cannot be saved: this browser's storage is full or blocked. Keep a copy before you
    leave.
    <button class="button small" onclick={download}>Download my work</button>
  </Notice>
{/if}
{#if fromOtherTab}
  <Notice>
    This was changed in another tab. Both versions are kept in History.
    <button class="button small" onclick={() => workspace.restore(fromOtherTab)}>
      Use that version
    </button>
    <button class="button small" onclick={() => workspace.replace(workspace.files)}>
      Keep this one
    </button>
  </Notice>
{/if}
{#if undoable}
  <Notice>
    {undoable.message} What was there is kept in History.
    <button class="button small" onclick={() => workspace.undo()}>Undo</button>
  </Notice>
{/if}
