<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileCheck from '@lucide/svelte/icons/file-check';
  import FileClock from '@lucide/svelte/icons/file-clock';
  import FileX from '@lucide/svelte/icons/file-x';
  import { onMount } from 'svelte';
  import {
    STUDIO_OWNER,
    workWatchers,
    type Version,
    type WorkStore,
  } from '../../browser/work-store';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { autoSave, FILE_FAULTS } from './auto-save.svelte';
  import { showMyWork } from './dialogs';
  import { reminder } from './reminder.svelte';

  const { state } = $derived(autoSave);

  onMount(() => {
    const watcher = ({ owner }: WorkStore, version?: Version): void => {
      if (owner === STUDIO_OWNER) return;
      if (version) reminder.count(version);
      autoSave.onChange();
    };
    workWatchers.add(watcher);
    void autoSave.save().then(() => reminder.load());
    return () => workWatchers.delete(watcher);
  });

  function open(): void {
    showMyWork().catch(
      () => (arrivals.news = 'This could not be loaded. Check your connection, and reload.'),
    );
  }
</script>

<!-- Leaving saves at once, and coming back takes in what another computer has written. -->
<svelte:document onvisibilitychange={() => autoSave.save()} />

{#if state === 'needs-permission'}
  <button
    class="due"
    title="Let this page save to {autoSave.fileName} again"
    onclick={() => autoSave.allow()}
  >
    <FileX size={16} />Allow saving
  </button>
{:else if FILE_FAULTS[state]}
  <button class="due" title={FILE_FAULTS[state]} onclick={open}>
    <FileX size={16} />File not saved
  </button>
{:else if state !== 'none'}
  {const words = $derived(`${state === 'saved' ? 'Saved' : 'Saving'} to ${autoSave.fileName}`)}
  <button aria-label={words} title={words} onclick={open}>
    {#if state === 'saved'}<FileCheck size={16} />{:else}<FileClock size={16} />{/if}
  </button>
{:else if reminder.isDue}
  <button class="due" title="Much of your work is only in this browser" onclick={open}>
    <Download size={16} />Keep a copy
  </button>
{/if}

<style>
  .due {
    color: #ffd479;
  }
</style>
