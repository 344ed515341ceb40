<script lang="ts">
  import { editedLesson } from './lesson-draft.svelte';
  import { preview } from './preview.svelte';
  import { rightPrediction, shuffledLines } from './proving';

  const { kind }: { kind: 'predict' | 'order' } = $props();
  const lesson = editedLesson();

  const made = preview(() => {
    const { folder, files, language } = lesson;
    const work = kind === 'order' ? shuffledLines : rightPrediction;
    return (tools) => work(folder, files, language.id, tools);
  });
  const title = $derived(kind === 'order' ? 'What learners get' : 'The right answer');
</script>

<section class="card stack" aria-label={title}>
  <h2 class="caption">{title}</h2>
  {#if made.value}
    <div translate="no">
      {#each made.value as { text, isLoose }, index (index)}
        <pre class={{ loose: isLoose }}>{text}</pre>
      {/each}
    </div>
    <p class="note">
      {kind === 'order'
        ? 'They move the lines in boxes. Every order that meets the goal passes.'
        : 'It comes from running the program. The question is under Goal.'}
    </p>
  {:else}
    <p class="note">
      {made.value === null ? 'This shows when the lesson is sound.' : 'Running the program…'}
    </p>
  {/if}
</section>

<style>
  section {
    flex: 0 1 300px;
  }
  pre {
    min-height: 1lh;
    margin: 0 0 3px;
    padding: 2px 6px;
    overflow-wrap: anywhere;
    font: 13px/1.45 var(--mono);
    white-space: pre-wrap;
  }
  .loose {
    border: 1px solid var(--border);
    border-radius: 5px;
    background: var(--panel);
  }
</style>
