<script lang="ts">
  import { untrack } from 'svelte';
  import { classStore } from '../../browser/class-store';
  import { currentLearnerId } from '../../browser/learner';
  import '../forms.css';
  import { presence } from '../learners/presence.svelte';
  import { allowFileDrop } from '../sharing/arrivals.svelte';
  import { watchDrafts } from '../studio/drafts.svelte';
  import ClassPage from './ClassPage.svelte';
  import { droppedFiles } from './dropped-files';
  import './grade.css';
  import { deskOf } from './grading-desk.svelte';
  import Start from './Start.svelte';

  const desk = $derived(deskOf({ id: currentLearnerId(), name: presence.name }));

  $effect(() => {
    const shown = desk;
    const refresh = (): void => void shown.refresh();
    untrack(refresh);
    const ends = [classStore.watchOtherTabs(refresh), watchDrafts(refresh)];
    return () => ends.forEach((end) => end());
  });

  function ondrop(event: DragEvent): void {
    // The debugger, in its dialog, has its own use for files.
    if (!event.dataTransfer?.types.includes('Files') || document.querySelector('dialog.full'))
      return;
    event.preventDefault();
    if (!desk.grader.progress && !presence.isAsking)
      void desk.take(droppedFiles(event.dataTransfer));
  }
</script>

<svelte:head><title>Grade a class · Dory's Maze</title></svelte:head>
<svelte:window {ondrop} ondragover={allowFileDrop} />

<main class="forms grade">
  {#key desk.open ?? desk}
    {#if desk.open}<ClassPage {desk} open={desk.open} />
    {:else if desk.listings}<Start {desk} />{/if}
  {/key}
</main>
