<script lang="ts">
  import { mayBeOneName } from '../../grading/likeness';
  import { feedbackOf } from '../../grading/returns';
  import {
    mergeStudents,
    notesOf,
    removeStudent,
    renameStudent,
    separateLearner,
  } from '../../grading/table';
  import type { ClassTable, Student } from '../../grading/table';
  import { scrollable } from '../scrollable';
  import ClassDialog from './ClassDialog.svelte';
  import Notes from './Notes.svelte';
  import type { OpenClass } from './open-class.svelte';
  import UnplacedWork from './UnplacedWork.svelte';

  const { open, student }: { open: OpenClass; student: Student } = $props();
  let otherKey = $state('');

  const { table } = $derived(open);
  const isLikely = ({ name, learners }: Student): boolean =>
    mayBeOneName(name, student.name) ||
    learners.some(({ id }) => student.learners.some((it) => it.id === id));
  const others = $derived(
    table.students
      .filter(({ key }) => key !== student.key)
      .sort((a, b) => Number(isLikely(b)) - Number(isLikely(a))),
  );
  const other = $derived(others.find(({ key }) => key === otherKey));
  const notes = $derived(notesOf(table).filter((it) => it.student === student.key && !it.lesson));
  const learners = $derived([...new Map(student.learners.map((it) => [it.id, it])).values()]);

  /** Enough to tell two of one name apart. */
  function described({ name, id, attempts }: Student): string {
    return `${name} (${id ? `id ${id}, ` : ''}lessons with work: ${Object.keys(attempts).length})`;
  }

  /** An edit may be made again later, so it is given what it needs now. */
  function change<Detail>(
    edit: (table: ClassTable, key: string, detail: Detail) => ClassTable,
    detail: Detail,
    news?: string,
  ): void {
    const { key } = student;
    if (open.edit((now) => edit(now, key, detail), news) && news) open.show(null);
  }

  function remove(): void {
    if (confirm(`Remove ${student.name} from the table, with their work and your marks?`))
      change(removeStudent, null, `Removed ${student.name}.`);
  }
</script>

<ClassDialog {open} title="Student" size="large">
  <div class="halves">
    <div class="stack">
      <label class="labelled">
        Name{student.id ? ` (id ${student.id})` : ''}
        <input
          class="field"
          maxlength="100"
          value={student.name}
          onchange={({ currentTarget }) => change(renameStudent, currentTarget.value)}
        />
      </label>
      <Notes {notes} />
      {#each student.unplaced ?? [] as attempt, index (attempt)}
        <UnplacedWork {open} student={student.key} {index} work={attempt.work} />
      {/each}
      {#if others.length > 0}
        <h3>Is another row the same student?</h3>
        <div class="row">
          <select class="field spacer" aria-label="The other row" bind:value={otherKey}>
            <option value="" disabled>Choose it. The likeliest are first…</option>
            {#each others as each (each.key)}<option translate="no" value={each.key}>
                {described(each)}
              </option>{/each}
          </select>
          <button
            class="button"
            disabled={!other}
            onclick={() =>
              change(mergeStudents, otherKey, `Merged ${other!.name} into ${student.name}.`)}
          >
            Merge into this row
          </button>
        </div>
        <p class="note">All the work is kept. Where both rows have a mark, this row's counts.</p>
      {/if}
      {#if learners.length > 1}
        <h3>This row has hand-ins from {learners.length} learners in the app</h3>
        {#each learners as { id, name }, at (id)}
          <div class="spread">
            <span>{at + 1}. <span translate="no">{name || '(no name)'}</span></span>
            <button
              class="button small"
              onclick={() => change(separateLearner, id, 'The work has its own row.')}
            >
              Separate into a new row
            </button>
          </div>
        {/each}
      {/if}
      <button class="button start" onclick={remove}>Remove from the table</button>
    </div>
    <section class="stack" aria-label="Their feedback">
      <h3>The feedback that they get</h3>
      <pre class="card" translate="no" {@attach scrollable}>{feedbackOf(table, student)}</pre>
    </section>
  </div>
</ClassDialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
    gap: 20px;
    padding: 2px;
    overflow: auto;
  }
  pre {
    max-height: 520px;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
