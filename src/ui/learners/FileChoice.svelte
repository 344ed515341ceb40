<script lang="ts">
  import { pickFile, pickFolderFor, type FileHandle } from '../../browser/file-link';
  import { currentLearner } from '../../browser/learner';
  import { workFileName } from '../../course/work-archive';
  import { workInFile } from '../../course/work-file';
  import Notice from '../Notice.svelte';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { autoSave, FILE_FAULTS } from './auto-save.svelte';
  import { changeMe } from './learners';
  import { openHandIn } from './open-hand-in';
  import { presence } from './presence.svelte';

  let fault = $state('');
  const { state: fileState, fileName } = $derived(autoSave);

  /** Returns why the file cannot be used, if it cannot. */
  async function takeIn(handle: FileHandle): Promise<string | undefined> {
    const found = await handle.getFile();
    if (found.size === 0) return undefined;
    const work = await workInFile(found);
    if (!work) return FILE_FAULTS.unreadable;
    const news = await openHandIn(work);
    if (news) arrivals.onWorkImported(news);
    const isMine = news && work.learner && currentLearner().handInIds.includes(work.learner.id);
    return isMine ? undefined : FILE_FAULTS['someone-else'];
  }

  async function choose(picking: Promise<FileHandle>): Promise<void> {
    try {
      const handle = await picking;
      fault = (await takeIn(handle)) ?? '';
      if (fault) return;
      changeMe({ hasFile: true });
      await autoSave.use(handle);
    } catch (error) {
      // The picker was closed.
      if ((error as Error).name !== 'AbortError')
        fault = `That file cannot be used. ${(error as Error).message}`;
    }
  }
</script>

<h3>Save to a file as I go</h3>
{#if fileState === 'none'}
  <p class="note">
    Choose a folder that you can reach from other computers, such as one in your Drive. There,
    choose the same file to go on.
  </p>
{:else}
  <p role="status">
    <b translate="no">{fileName}</b>:
    {#if fileState === 'saved'}saved.
    {:else if fileState === 'needs-permission'}the browser needs your permission to save to it.
    {:else}{FILE_FAULTS[fileState] ?? 'saving…'}{/if}
  </p>
{/if}
<div class="row">
  {#if fileState === 'needs-permission'}
    <button class="button primary" onclick={() => autoSave.allow()}>Allow saving</button>
  {/if}
  {#if fileState === 'none' || FILE_FAULTS[fileState]}
    <button class="button" onclick={() => choose(pickFolderFor(workFileName(presence.name)))}>
      Choose a folder
    </button>
    <button class="button" onclick={() => choose(pickFile())}>Choose my file</button>
  {/if}
  {#if fileState !== 'none'}
    <button class="button" onclick={() => autoSave.use(null)}>Stop saving to it</button>
  {/if}
</div>
{#if fault}<Notice>{fault}</Notice>{/if}
