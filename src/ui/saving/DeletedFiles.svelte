<script lang="ts">
  import type { DeletedFile } from '../../browser/work-store';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from './saved-files.svelte';

  const { saved, onback }: { saved: SavedFiles; onback: (name: string) => void } = $props();

  /** The next notice moves up under the pointer, where a double-click would dismiss it as well. */
  function dismiss(file: DeletedFile, { detail }: MouseEvent): void {
    if (detail < 2) saved.letGo(file);
  }
</script>

{#each saved.deleted as file (file)}
  <Notice>
    {file.name} is deleted.
    <button class="button small" onclick={() => onback(saved.takeBack(file))}>Undo</button>
    <button class="button small" onclick={(event) => dismiss(file, event)}> OK </button>
  </Notice>
{/each}
