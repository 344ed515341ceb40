<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Send from '@lucide/svelte/icons/send';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import AddWork from './AddWork.svelte';
  import CellDialog from './CellDialog.svelte';
  import ClassSettings from './ClassSettings.svelte';
  import ClassTable from './ClassTable.svelte';
  import type { GradingDesk } from './grading-desk.svelte';
  import LessonDialog from './LessonDialog.svelte';
  import LessonsDialog from './LessonsDialog.svelte';
  import type { OpenClass } from './open-class.svelte';
  import Overview from './Overview.svelte';
  import Progress from './Progress.svelte';
  import RemoveClass from './RemoveClass.svelte';
  import SendGrades from './SendGrades.svelte';
  import StudentDialog from './StudentDialog.svelte';
  import ToDoList from './ToDoList.svelte';

  const { desk, open }: { desk: GradingDesk; open: OpenClass } = $props();

  const { table, view } = $derived(open);
  const isBusy = $derived(desk.grader.progress !== null);
  // Another tab may have taken out what is on view.
  const student = $derived(
    view && 'student' in view && table.students.find(({ key }) => key === view.student),
  );
  const column = $derived(
    view && 'lesson' in view && table.columns.find(({ lesson }) => lesson === view.lesson),
  );
</script>

<div class="row top" inert={isBusy}>
  <IconButton label="Your classes" icon={ArrowLeft} onclick={() => desk.close()} />
  <h1 class="spacer" translate="no" tabindex="-1" {@attach (self) => self.focus()}>
    {table.title}
  </h1>
  <button class="button" onclick={() => open.show({ kind: 'add' })}><Plus />Add work</button>
  <button class="button" onclick={() => open.show({ kind: 'lessons' })}>Lessons and weights</button>
  <button class="button" onclick={() => open.show({ kind: 'settings' })}>Settings</button>
  <button class="button" onclick={() => open.saveToFile()}><Download />Save to a file</button>
  <button class="button primary" onclick={() => open.show({ kind: 'send' })}>
    <Send />Send grades
  </button>
</div>
{#if open.kept.isRefused}
  <Notice>
    This browser's storage is full or blocked, so your changes are only in this tab. Press
    <b>Save to a file</b> before you close it.
    <button class="button small" onclick={() => open.kept.sync()}>Try again</button>
  </Notice>
{/if}
{#if open.offered && !isBusy}
  <Notice>
    {open.offered.from || 'The studio'} has a different version of this course. The scores are from the
    version that the class has. Your marks and comments stay if you regrade.
    <button class="button small" onclick={() => open.accept()}>Regrade with it</button>
    <button class="button small" onclick={() => open.decline()}>Not now</button>
  </Notice>
{/if}
{#if open.fault && !view}<Notice><span class="faults">{open.fault}</span></Notice>{/if}

<div class="body" inert={isBusy}>
  <div class="panel padded"><ToDoList {open} /><Overview {open} /></div>
  <div class="panel"><ClassTable {open} /></div>
</div>

<div class="row foot">
  <Progress grader={desk.grader}>
    <b>{open.news}</b>
    {#if open.canUndo}<button class="button small" onclick={() => open.undo()}>Undo</button>{/if}
  </Progress>
  <span class="spacer"></span>
  <p class="note" inert={isBusy}>
    {open.kept.isRefused ? 'Not stored.' : 'Kept in this browser, on this computer only.'} It holds students'
    names and work.
    <button class="opens" onclick={() => open.show({ kind: 'remove' })}>Remove this class</button>
  </p>
</div>

{#if view?.kind === 'cell' && student && column}
  <CellDialog {open} {student} {column} among={view.students} />
{:else if view?.kind === 'student' && student}<StudentDialog {open} {student} />
{:else if view?.kind === 'lesson' && column}<LessonDialog {open} {column} />
{:else if view?.kind === 'lessons'}<LessonsDialog {open} />
{:else if view?.kind === 'settings'}<ClassSettings {open} />
{:else if view?.kind === 'add'}<AddWork {desk} {open} />
{:else if view?.kind === 'send'}<SendGrades {desk} {open} />
{:else if view?.kind === 'remove'}<RemoveClass {desk} {open} />{/if}

<style>
  div.row.top {
    gap: 6px;
  }
  h1 {
    min-width: 160px;
    outline: none;
    overflow-wrap: anywhere;
  }
  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 290px minmax(0, 1fr);
    gap: 8px;
    min-height: 0;
  }
  .foot {
    margin: -4px 4px;
  }
  @media (max-width: 899px), (max-height: 459px) {
    .body {
      grid-template: auto auto / minmax(0, 1fr);
    }
    .body > div {
      max-height: 85dvh;
    }
  }
</style>
