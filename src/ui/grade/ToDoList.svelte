<script lang="ts">
  import { settleNote } from '../../grading/table';
  import { plural } from '../../program/problem';
  import { withLesson } from './lesson-list';
  import LessonSelect from './LessonSelect.svelte';
  import Notes from './Notes.svelte';
  import type { OpenClass } from './open-class.svelte';
  import ShortList from './ShortList.svelte';
  import { hasLoneFile, placeLoneFiles, toDoOf, type ToDo } from './to-do';

  const { open }: { open: OpenClass } = $props();

  const { unplaced, actions, unmarked, others, count } = $derived(toDoOf(open.table));
  const lone = $derived(unplaced.filter(hasLoneFile).length);
  let lesson = $state('');
  let showsOthers = $state(false);

  function look({ student, lesson }: ToDo['actions'][number]): void {
    if (!lesson) return open.show({ kind: 'student', student: student! });
    const alike = new Set(actions.filter((it) => it.lesson === lesson).map((it) => it.student));
    open.openCell(
      lesson,
      open.table.students.filter(({ key }) => alike.has(key)),
      student,
    );
  }

  function placeAll(): void {
    const id = lesson;
    void open.regradeAfter((table, course) => placeLoneFiles(withLesson(table, course, id), id));
  }
</script>

<section class={['stack', count > 0 ? 'busy' : 'look-passed']} aria-label="To do">
  <h2>{count > 0 ? `To do: ${count}` : '✓ Nothing needs you. You can send the grades.'}</h2>
  {#if unplaced.length > 0}
    <p>Work from {plural(unplaced.length, 'student')} has no lesson yet.</p>
    {#if lone > 1}
      <LessonSelect {open} label="The lesson of these files" bind:value={lesson} />
      <button class="button small start" disabled={!lesson} onclick={placeAll}>
        Place {lone} files there
      </button>
    {/if}
    <ShortList items={unplaced} most={3}>
      {#snippet item({ key, name })}
        <button
          class="opens"
          translate="no"
          onclick={() => open.show({ kind: 'student', student: key })}
        >
          {name}
        </button>
      {/snippet}
    </ShortList>
  {/if}
  {#if actions.length > 0}
    <ShortList items={actions} most={3}>
      {#snippet item(note)}
        <p class="said">{note.text}</p>
        {#if note.student}
          <button class="button small" aria-label="Open: {note.text}" onclick={() => look(note)}>
            Open
          </button>
        {/if}
        {#if note.canSettle}
          <button
            class="button small"
            aria-label="Done: {note.text}"
            onclick={() => open.edit((table) => settleNote(table, note.text), 'Marked as done.')}
          >
            Done
          </button>
        {/if}
      {/snippet}
    </ShortList>
  {/if}
  {#each unmarked as { column, students } (column.lesson)}
    <button class="opens" onclick={() => open.openCell(column.lesson, students)}>
      Mark {students.length} by hand in "{column.title}"
    </button>
  {/each}
</section>
{#if others.length > 0}
  <details class="note" bind:open={showsOthers}>
    <summary>{plural(others.length, 'note')} on what was done</summary>
    {#if showsOthers}<Notes notes={others} />{/if}
  </details>
{/if}

<style>
  section {
    margin: -4px -6px 0;
    padding: 8px;
    border-radius: 7px;
    font-size: 13px;
  }
  .said {
    margin: 4px 0;
  }
  .busy {
    background: var(--warn-wash);
  }
  h2 {
    font-size: 14px;
  }
</style>
