<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    accept?: string;
    iconOnly?: boolean;
    /** `onfile` is then called for each. */
    multiple?: boolean;
    onfile: (file: File) => void;
  }
  const { label, accept, iconOnly = false, multiple, onfile }: Props = $props();
  let chooser: HTMLInputElement;

  function chosen(): void {
    for (const file of chooser.files ?? []) onfile(file);
    // Otherwise the same file could not be chosen again after it has been mended.
    chooser.value = '';
  }
</script>

{#if iconOnly}
  <IconButton {label} icon={FolderOpen} onclick={() => chooser.click()} />
{:else}
  <button type="button" class="button" onclick={() => chooser.click()}>
    <FolderOpen />{label}
  </button>
{/if}
<input type="file" hidden {accept} {multiple} bind:this={chooser} onchange={chosen} />
