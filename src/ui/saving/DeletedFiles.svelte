<script lang="ts">
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from './saved-files.svelte';

  const { saved, onback }: { saved: SavedFiles; onback: (name: string) => void } = $props();
</script>

{#each saved.deleted as file (file)}
  <Notice>
    {file.name} is deleted.
    <button class="button small" onclick={() => onback(saved.takeBack(file))}>Undo</button>
    <button class="button small" onclick={({ detail }) => detail < 2 && saved.letGo(file)}>
      OK
    </button>
  </Notice>
{/each}
