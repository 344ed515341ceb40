<script lang="ts">
  import { onMount } from 'svelte';
  import type { Files } from '../../course/lesson-source';
  import { groupBy } from '../../maze/tally';
  import Notice from '../Notice.svelte';
  import { watchDrafts } from '../studio/drafts.svelte';
  import OpenCourseButtons from '../studio/OpenCourseButtons.svelte';
  import type { CourseChoice } from './course-choice.svelte';

  const { choice }: { choice: CourseChoice } = $props();

  let openingFault = $state('');
  const isOffered = $derived(choice.offers.some(({ key }) => key === choice.key));
  const isBuiltIn = $derived(choice.isReady && choice.course!.isIncluded(choice.lessonId));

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

{#snippet options(lessons: CourseChoice['lessons'])}
  {#each lessons as { id, title } (id)}<option value={id}>{title}</option>{/each}
{/snippet}

<select class="field" aria-label="Course" bind:value={() => (isOffered ? choice.key : ''), choose}>
  {#if !isOffered}<option value="" disabled>Choose a course, or open yours…</option>{/if}
  {#each choice.offers as { key, label } (key)}<option value={key}>{label}</option>{/each}
</select>
<select
  class="field"
  aria-label="Lesson"
  disabled={!choice.course}
  bind:value={() => (choice.isReady ? choice.lessonId : ''), (id) => (choice.lessonId = id)}
>
  {#if !choice.isReady}<option value="" disabled>Choose a lesson…</option>{/if}
  {#each groupBy(choice.lessons, ({ unit }) => unit) as [unit, lessons] (unit?.id)}
    {#if unit}<optgroup label={unit.title}>{@render options(lessons)}</optgroup>
    {:else}{@render options(lessons)}{/if}
  {/each}
</select>
{#if isBuiltIn}
  <p class="note">A built-in lesson is graded on the mazes that Check uses, and no secret ones.</p>
{/if}
{#if choice.differsFromDraft}
  <Notice>The studio has a different version of this course. The list above offers both.</Notice>
{/if}
{#if openingFault || choice.fault}<Notice>{openingFault || choice.fault}</Notice>{/if}
<OpenCourseButtons onopen={open} />
