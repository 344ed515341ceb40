<script lang="ts">
  import type { TeacherNote } from '../../grading/submission';
  import { plural } from '../../program/problem';

  const { notes }: { notes: TeacherNote[] } = $props();

  const actions = $derived(notes.filter(({ needsAction }) => needsAction));
  const others = $derived(notes.filter(({ needsAction }) => !needsAction));
</script>

{#if actions.length > 0}
  <section aria-label="To do">
    <h2>To do, before you post the grades</h2>
    <ul>
      {#each actions as { text }, index (index)}<li>{text}</li>{/each}
    </ul>
  </section>
{/if}
{#if others.length > 0}
  <details open={others.length <= 5}>
    <summary>{plural(others.length, 'note')} on what was done</summary>
    <ul>
      {#each others as { text }, index (index)}<li>{text}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  section,
  details {
    margin-bottom: 10px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  section {
    padding: 8px 12px;
    border-radius: 7px;
    background: var(--warn-wash);
  }
  h2 {
    font-size: inherit;
  }
  ul {
    margin: 4px 0 0;
    padding-left: 18px;
  }
</style>
