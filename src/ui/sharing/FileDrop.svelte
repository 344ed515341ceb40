<script lang="ts">
  import Notice from '../Notice.svelte';
  import { allowFileDrop, arrivals, openFiles } from './arrivals.svelte';

  /** `listens` is false on a page that has its own use for dropped files. */
  const { listens }: { listens: boolean } = $props();

  /** A page with a maze importer has taken the drop before it gets here. */
  async function ondrop(event: DragEvent): Promise<void> {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!listens || files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    arrivals.news = '';
    arrivals.news = (await openFiles(files)) || arrivals.news;
  }
</script>

<svelte:window {ondrop} ondragover={(event) => listens && allowFileDrop(event)} />

{#if arrivals.news}
  <Notice>
    {arrivals.news} <button class="button small" onclick={() => (arrivals.news = '')}>OK</button>
  </Notice>
{/if}
