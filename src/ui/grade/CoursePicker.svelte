<script lang="ts">
  import { onMount } from 'svelte';
  import type { Files } from '../../course/lesson-source';
  import Notice from '../Notice.svelte';
  import { watchDrafts } from '../studio/drafts.svelte';
  import OpenCourseButtons from '../studio/OpenCourseButtons.svelte';
  import type { CourseChoice } from './course-choice.svelte';

  const { choice }: { choice: CourseChoice } = $props();

  let openingFault = $state('');
  const isOffered = $derived(choice.offers.some(({ key }) => key === choice.key));

  onMount(() => {
    void choice.refresh();
    return watchDrafts(() => void choice.refresh());
  });

  function choose(key: string): void {
    openingFault = '';
    void choice.choose(key);
  }

  function open(name: string, reading: Promise<Files>): void {
    openingFault = '';
    reading
      .then((files) => choice.open(name, files))
      .catch((error: Error) => (openingFault = `${name}: ${error.message}`));
  }
</script>

<div class="row">
  <select
    class="field spacer"
    aria-label="Course"
    bind:value={() => (isOffered ? choice.key : ''), choose}
  >
    {#if !isOffered}<option value="" disabled>Choose a course, or open yours…</option>{/if}
    {#each choice.offers as { key, label } (key)}<option value={key}>{label}</option>{/each}
  </select>
  <OpenCourseButtons onopen={open} />
</div>
{#if !choice.key}
  <p class="note">
    A site for learners has no solutions. To grade your own lessons, open your course's zip or
    folder.
  </p>
{/if}
{#if choice.differsFromDraft}
  <Notice>The studio has a different version of this course. The list above offers both.</Notice>
{/if}
{#if openingFault || choice.fault}<Notice>
    <span class="faults">{openingFault || choice.fault}</span>
  </Notice>{/if}

<style>
  select {
    flex-basis: 100%;
  }
</style>
