<script lang="ts">
  import Notice from '../Notice.svelte';
  import '../forms.css';
  import GradeForm from './GradeForm.svelte';
  import { desk } from './grading-desk.svelte';
  import Results from './Results.svelte';

  const results = $derived(desk.results instanceof Error ? null : desk.results);
  const fault = $derived(desk.fault || (desk.results instanceof Error ? desk.results.message : ''));

  function ondrop(event: DragEvent): void {
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    void desk.take([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:head><title>Grade a class · Dory's Maze</title></svelte:head>
<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<main class="forms">
  <div class="panel side"><GradeForm {desk} /></div>
  <div class="panel">
    {#if fault}<Notice>{fault}</Notice>{/if}
    {#if results && desk.isOutOfDate}
      <Notice>
        The course, lesson or download has changed since these results. Press Grade for new ones.
      </Notice>
    {/if}
    <div role="status" class={{ waiting: !results }}>
      {#if desk.progress}
        {const { done, total } = $derived(desk.progress)}
        <h2>
          {total === 0
            ? 'Getting ready…'
            : done < total
              ? `Graded ${done} of ${total}`
              : 'Comparing the programs…'}
        </h2>
        <progress aria-label="Progress" value={done} max={total || 1}></progress>
        <button class="button" onclick={() => desk.cancel()}>Cancel</button>
      {:else if results}
        <p class="done">
          Graded {results.graded.students.length} for "{results.graded.lesson.title}".
        </p>
      {:else if desk.results}
        <p>The work is graded. The results show once the question above is answered.</p>
      {:else}
        <h2>Drop your files anywhere on this page</h2>
        <p>
          The zip of submissions from Canvas, Moodle or Blackboard, and if you like your course's
          zip and your exported gradebook.
        </p>
        <p>Nothing is uploaded. All the grading happens on this computer.</p>
      {/if}
    </div>
    {#if results}<Results {...results} />{/if}
  </div>
</main>

<style>
  .side {
    padding: 12px;
    overflow: auto;
  }
  .waiting {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  h2,
  p {
    max-width: 520px;
  }
  .waiting p {
    color: var(--muted);
  }
  .done {
    max-width: none;
    padding: 10px 14px 0;
    font-weight: 700;
  }
  progress {
    width: 300px;
  }
</style>
