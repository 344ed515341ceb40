<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Files } from '../../course/lesson-source';
  import FileButton from '../FileButton.svelte';
  import { readCourseFolder, readCourseZip } from './course-files';

  const { onopen }: { onopen: (name: string, reading: Promise<Files>) => void } = $props();
  let chooser: HTMLInputElement;

  function chosen(): void {
    const files = [...(chooser.files ?? [])];
    if (files[0]) onopen(files[0].webkitRelativePath.split('/')[0]!, readCourseFolder(files));
    // Otherwise the same folder could not be chosen again after it has been mended.
    chooser.value = '';
  }
</script>

<FileButton
  label="Open a course zip"
  accept=".zip"
  onfile={(file) => onopen(file.name, readCourseZip(file))}
/>
<button type="button" class="button" onclick={() => chooser.click()}>
  <FolderOpen />Open a course folder
</button>
<input type="file" hidden webkitdirectory bind:this={chooser} onchange={chosen} />
