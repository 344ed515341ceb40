<script lang="ts">
  import ClassDialog from './ClassDialog.svelte';
  import DropZone from './DropZone.svelte';
  import GivenFile from './GivenFile.svelte';
  import type { GradingDesk } from './grading-desk.svelte';
  import LessonSelect from './LessonSelect.svelte';
  import type { OpenClass } from './open-class.svelte';

  const { desk, open }: { desk: GradingDesk; open: OpenClass } = $props();

  /** In a table of one lesson, programs are for that one unless the teacher names another. */
  const only = $derived(open.table.columns.length === 1 ? open.table.columns[0]!.lesson : '');
</script>

<ClassDialog {open} title="Add work" onclose={() => (desk.work = [])}>
  <p class="note">It joins the work in the table. Only new answers are run, and your marks stay.</p>
  <DropZone {desk} />
  {#each desk.work as work, at (at)}
    <div class="card">
      <GivenFile
        what="Work"
        name={work.name}
        onremove={() => (desk.work = desk.work.toSpliced(at, 1))}
      />
      <div class="labelled">
        A program that does not say its lesson is for:
        <LessonSelect
          {open}
          label="The lesson of programs in {work.name}"
          none={only ? undefined : 'Ask me later'}
          bind:value={
            () => work.forLesson ?? only,
            (lesson) =>
              (desk.work = desk.work.with(at, { ...work, forLesson: lesson || undefined }))
          }
        />
      </div>
    </div>
  {/each}
  <div class="row end">
    <button class="button primary" disabled={desk.work.length === 0} onclick={() => desk.add()}>
      Grade
    </button>
  </div>
</ClassDialog>
