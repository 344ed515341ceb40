<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick } from 'svelte';
  import { cellOf, type Column, type Student } from '../../grading/table';
  import IconButton from '../IconButton.svelte';
  import CellWork from './CellWork.svelte';
  import ClassDialog from './ClassDialog.svelte';
  import { cellInWords, lookOf, LOOKS } from './grid-rows';
  import Marking from './Marking.svelte';
  import type { OpenClass } from './open-class.svelte';

  interface Props {
    open: OpenClass;
    student: Student;
    column: Column;
    /** The keys of the students that Next goes through. */
    among: string[];
  }
  const { open, student, column, among }: Props = $props();
  let heading: HTMLElement;
  let marking: HTMLElement;

  const { table } = $derived(open);
  const cell = $derived(cellOf(table, student, column.lesson));
  const students = $derived(among.filter((key) => table.students.some((it) => it.key === key)));
  const at = $derived(students.indexOf(student.key));
  const lessonAt = (step: number): string | undefined =>
    table.columns[table.columns.indexOf(column) + step]?.lesson;

  /** The keyboard stays in the same field, so that a whole class can be marked without the mouse. */
  async function go(key: string | undefined, lesson = column.lesson): Promise<void> {
    const from = document.activeElement as HTMLElement;
    const field = marking.contains(from) && from.matches('[type=number]') && from.ariaLabel;
    const faultBefore = open.fault;
    // Leaving a field saves it.
    heading.focus();
    if (!key || (open.fault && open.fault !== faultBefore)) return from.focus();
    open.show({ kind: 'cell', lesson, student: key, students: among });
    await tick();
    const same = [...marking.querySelectorAll('input')].find((it) => it.ariaLabel === field);
    same?.focus();
    same?.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    // The debugger, or a question about who is working, may lie over this dialog.
    if (document.querySelectorAll('dialog[open]').length > 1) return;
    const isTyping = (event.target as Element).matches('textarea, input:not([type])');
    const isChord = event.ctrlKey || event.metaKey;
    // On a keyboard of another alphabet, the key in the same place serves.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace('Key', '');
    const byLetter = isTyping || isChord || event.altKey ? 0 : { N: 1, P: -1 }[letter];
    const step = isChord && event.key === 'Enter' ? 1 : byLetter;
    if (!step) return;
    event.preventDefault();
    void go(students[at + step]);
  }
</script>

<svelte:window {onkeydown} />

<ClassDialog {open} title={column.title} size="large">
  <div class="row">
    <h3 class="row spacer" tabindex="-1" aria-live="polite" aria-atomic="true" bind:this={heading}>
      <span class="name" translate="no">{student.name}</span>
      <span class="result look-{lookOf(cell)}">
        <span aria-hidden="true">{LOOKS[lookOf(cell)].symbol}</span>
        {cellInWords(cell)}
      </span>
    </h3>
    {#if table.columns.length > 1}
      <div class="lined-up note">
        <IconButton
          label="Previous lesson"
          icon={ChevronLeft}
          disabled={!lessonAt(-1)}
          onclick={() => go(student.key, lessonAt(-1))}
        />
        Lesson
        <IconButton
          label="Next lesson"
          icon={ChevronRight}
          disabled={!lessonAt(1)}
          onclick={() => go(student.key, lessonAt(1))}
        />
      </div>
    {/if}
    <span class="note">{at + 1} of {students.length}</span>
    <button
      class="button"
      aria-keyshortcuts="P"
      disabled={at <= 0}
      onclick={() => go(students[at - 1])}
    >
      Previous <kbd aria-hidden="true" translate="no">P</kbd>
    </button>
    <button
      class="button primary"
      aria-keyshortcuts="N Control+Enter"
      title="N, or Ctrl+Enter in a comment"
      disabled={at === students.length - 1}
      onclick={() => go(students[at + 1])}
    >
      Next student <kbd aria-hidden="true" translate="no">N</kbd>
    </button>
  </div>
  <div class="halves">
    <div class="stack"><CellWork {open} {student} lesson={column.lesson} {cell} /></div>
    <div class="stack marking" bind:this={marking}>
      {#key `${student.key}/${column.lesson}`}<Marking {open} {student} {column} {cell} />{/key}
    </div>
  </div>
</ClassDialog>

<style>
  h3 {
    min-width: 240px;
    outline: none;
  }
  .name {
    font-size: 20px;
    overflow-wrap: anywhere;
  }
  .result {
    padding: 2px 10px;
    border-radius: 7px;
  }
  kbd {
    padding: 0 4px;
    border: 1px solid;
    border-radius: 4px;
    line-height: 1.3;
  }
  .halves {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 370px;
    gap: 14px;
    min-height: 0;
  }
  .marking {
    padding: 3px;
    overflow: auto;
  }
  @media (max-width: 899px), (max-height: 459px) {
    .halves {
      flex: none;
      grid-template: auto auto / minmax(0, 1fr);
    }
  }
</style>
