<script lang="ts">
  import { untrack } from 'svelte';
  import { attemptsAt } from '../../grading/table/cell';
  import { plural } from '../../program/problem';
  import ClassDialog from './ClassDialog.svelte';
  import { weightsOf, withLessons } from './lesson-list';
  import LessonTicks from './LessonTicks.svelte';
  import type { OpenClass } from './open-class.svelte';

  const { open }: { open: OpenClass } = $props();
  let weights = $state.raw(untrack(() => weightsOf(open.table)));

  const lessons = $derived([
    ...open.lessons,
    ...open.table.columns
      .filter(({ lesson }) => !open.lessons.some(({ id }) => id === lesson))
      .map(({ lesson, title, path }) => ({ id: lesson, title, path, unit: 'Not in the course' })),
  ]);
  const begun = (lesson: string): number =>
    open.table.students.filter((it) =>
      attemptsAt(it, lesson).some(({ judged }) => !judged?.isStarter),
    ).length;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const chosen = weights;
    void open.regradeAfter((table, course) => withLessons(table, course, chosen));
  }
</script>

<ClassDialog {open} title="Lessons and weights">
  <form class="stack" {onsubmit}>
    <p class="note">
      The class keeps all the work that was handed in, so you need no new download. A lesson that
      you take out keeps its marks. With a weight of 0, a lesson is not in the total.
    </p>
    <LessonTicks {lessons} bind:weights {begun} />
    <div class="row end">
      <span class="note">{plural(weights.size, 'lesson')}</span>
      <button class="button primary" disabled={weights.size === 0}>Update the table</button>
    </div>
  </form>
</ClassDialog>

<style>
  form {
    min-height: 0;
  }
</style>
