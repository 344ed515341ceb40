<script lang="ts">
  import Notice from './Notice.svelte';
  import type { Workspace } from './workspace.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const { fromOtherTab, undoable } = $derived(workspace);
</script>

{#if workspace.unsaved}
  <Notice>
    Your work cannot be saved: this browser's storage is full or blocked. Keep a copy before you
    leave.
    <button class="button small" onclick={() => workspace.download()}>Download my work</button>
  </Notice>
{/if}
{#if fromOtherTab}
  <Notice>
    This code was changed in another tab. Both versions are kept in History.
    <button class="button small" onclick={() => workspace.replace(fromOtherTab.files)}>
      Use that version
    </button>
    <button class="button small" onclick={() => workspace.replace(workspace.files)}>
      Keep this one
    </button>
  </Notice>
{/if}
{#if undoable}
  <Notice>
    {undoable.message} Your code is kept in History.
    <button class="button small" onclick={() => workspace.replace(undoable.files)}>Undo</button>
  </Notice>
{/if}
