<script lang="ts">
  import { placeWork, type Attempt } from '../../grading/table';
  import AnswerFiles from './AnswerFiles.svelte';
  import { withLesson } from './lesson-list';
  import LessonSelect from './LessonSelect.svelte';
  import type { OpenClass } from './open-class.svelte';

  interface Props {
    open: OpenClass;
    /** Their key. */
    student: string;
    index: number;
    work: Attempt['work'];
  }
  const props: Props = $props();
  const { open, work } = $derived(props);
  let lesson = $state('');

  function settle(id: string | null): void {
    const { student, index } = props;
    if (id === null)
      open.edit((table) => placeWork(table, student, index, null), 'The file is left out.');
    else
      void open.regradeAfter((table, course) =>
        placeWork(withLesson(table, course, id), student, index, id),
      );
  }
</script>

<div class="card stack">
  {#if 'status' in work}<b>This cannot be graded. {work.message}</b>
  {:else}<b>Which lesson is this for?</b><AnswerFiles source={work} />{/if}
  <div class="row">
    {#if 'files' in work}
      <LessonSelect {open} label="Its lesson" bind:value={lesson} />
      <button class="button primary" disabled={!lesson} onclick={() => settle(lesson)}>
        Place it
      </button>
    {/if}
    <button class="button" onclick={() => settle(null)}>Leave it out</button>
  </div>
</div>

<style>
  .card {
    --listing-height: 180px;
  }
</style>
