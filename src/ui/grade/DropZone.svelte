<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { givenOf } from './dropped-files';
  import type { GradingDesk } from './grading-desk.svelte';

  const { desk }: { desk: GradingDesk } = $props();
  let files: HTMLInputElement;
  let folder: HTMLInputElement;

  function onchange({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void {
    if (chooser.files?.length) void desk.take(givenOf(chooser.files));
    // Otherwise the same file could not be chosen again.
    chooser.value = '';
  }
</script>

<div class="zone">
  <b>Drop files anywhere on this page</b>
  <p class="note">
    The download from Canvas, Moodle, Blackboard or Brightspace. Or a folder, or many files from
    "Download my work". You can also drop your course, your gradebook or a saved class.
  </p>
  <div class="row">
    <button type="button" class="button" onclick={() => files.click()}>
      <FolderOpen />Open files
    </button>
    <button type="button" class="button" onclick={() => folder.click()}>
      <FolderOpen />Open a folder
    </button>
  </div>
  <input type="file" hidden multiple bind:this={files} {onchange} />
  <input type="file" hidden webkitdirectory bind:this={folder} {onchange} />
</div>

<style>
  .zone {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 14px;
    border: 2px dashed var(--border);
    border-radius: 10px;
    background: var(--sunken);
    text-align: center;
  }
  p {
    max-width: 440px;
  }
  .row {
    justify-content: center;
  }
</style>
