<script lang="ts">
  import Notice from '../Notice.svelte';
  import '../forms.css';
  import GradeForm from './GradeForm.svelte';
  import { desk } from './grading-desk.svelte';
  import Results from './Results.svelte';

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
    {#if desk.fault}<Notice>{desk.fault}</Notice>{/if}
    <div role="status" class={{ waiting: !desk.result }}>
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
      {:else if desk.result}
        <p class="done">
          Graded {desk.result.graded.students.length} for "{desk.result.graded.lesson.title}".
        </p>
      {:else}
        <h2>Drop your files anywhere on this page</h2>
        <p>
          The zip of submissions from Canvas, Moodle or Blackboard, and if you like your course's
          zip and your exported gradebook.
        </p>
        <p>Nothing is uploaded. All the grading happens on this computer.</p>
      {/if}
    </div>
    {#if desk.result}{#key desk.result}<Results {...desk.result} />{/key}{/if}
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
    margin: 0;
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
