<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';

  interface Props {
    label: string;
    onfolder: (name: string, files: File[]) => void;
  }
  const { label, onfolder }: Props = $props();
  let chooser: HTMLInputElement;

  function chosen(): void {
    const files = [...(chooser.files ?? [])];
    if (files[0]) onfolder(files[0].webkitRelativePath.split('/')[0]!, files);
    // Otherwise the same folder could not be chosen again after it has been mended.
    chooser.value = '';
  }
</script>

<button type="button" class="button" onclick={() => chooser.click()}><FolderOpen />{label}</button>
<input type="file" hidden webkitdirectory bind:this={chooser} onchange={chosen} />
