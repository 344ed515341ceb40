<script lang="ts">
  import { plural } from '../../program/problem';
  import Notice from '../Notice.svelte';
  import CoursePicker from './CoursePicker.svelte';
  import DropZone from './DropZone.svelte';
  import GivenFile from './GivenFile.svelte';
  import type { GradingDesk } from './grading-desk.svelte';
  import KeptClasses from './KeptClasses.svelte';
  import LessonTicks from './LessonTicks.svelte';
  import Progress from './Progress.svelte';

  const { desk }: { desk: GradingDesk } = $props();

  const { choice, grader } = $derived(desk);
  const isBusy = $derived(grader.progress !== null);
  const hasBuiltIn = $derived(choice.ticked.some(({ id }) => choice.course!.isIncluded(id)));
  const lacking = $derived.by(() => {
    if (choice.ticked.length === 0) return 'Tick the lessons to grade.';
    return desk.work.length === 0 ? "Drop the students' work." : '';
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void desk.start();
  }
</script>

<div class="page">
  <KeptClasses {desk} />
  <form aria-label="A new class" {onsubmit}>
    <div class="panel padded" inert={isBusy}>
      <h2 class="caption">1. The lessons</h2>
      <CoursePicker {choice} />
      {#if choice.course}
        {#key choice.key}<LessonTicks
            lessons={choice.lessons}
            bind:weights={choice.weights}
          />{/key}
        <p class="note">
          You can change the lessons and their weights later.
          {#if hasBuiltIn}A built-in lesson is graded on the mazes that Check uses, and no secret
            ones.{/if}
        </p>
      {/if}
    </div>
    <div class="panel padded">
      <div class="stack spacer" inert={isBusy}>
        <h2 class="caption">2. The students' work</h2>
        <DropZone {desk} />
        {#each desk.work as work (work)}
          <GivenFile
            what="Work"
            name={work.name}
            onremove={() => (desk.work = desk.work.filter((each) => each !== work))}
          />
        {/each}
        {#if desk.gradebook}
          <GivenFile
            what="Gradebook"
            name={desk.gradebook.name}
            onremove={() => (desk.gradebook = null)}
          />
        {/if}
        <h2 class="caption">3. The class</h2>
        <div class="row last">
          <label class="labelled spacer">
            Its name, if you like
            <input
              class="field"
              maxlength="100"
              placeholder={desk.suggestedTitle}
              bind:value={desk.title}
            />
          </label>
          <button class="button primary" disabled={lacking !== ''}>Grade</button>
        </div>
      </div>
      {#if desk.fault}<Notice><span class="faults">{desk.fault}</span></Notice>{/if}
      <Progress {grader}>
        <span class="muted">
          {lacking || `Ready to grade ${plural(choice.ticked.length, 'lesson')}.`}
        </span>
      </Progress>
    </div>
  </form>
</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 250px minmax(0, 1fr);
    gap: 8px;
    min-height: 0;
  }
  form {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    gap: 8px;
  }
  .last {
    align-items: flex-end;
  }
  .primary {
    min-width: 110px;
  }
  @media (max-width: 899px), (max-height: 459px) {
    .page,
    form {
      grid-template: auto / minmax(0, 1fr);
    }
  }
</style>
