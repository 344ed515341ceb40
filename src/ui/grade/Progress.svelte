<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Grader } from './grader.svelte';

  /** `children` show while no job runs. */
  const { grader, children }: { grader: Grader; children: Snippet } = $props();
</script>

<div class="row" role="status" aria-busy={Boolean(grader.progress?.total)}>
  {#if grader.progress}
    {const { done, total } = $derived(grader.progress)}
    <progress aria-label="Progress" value={done} max={total || 1}></progress>
    <b>{total === 0 ? 'Reading the work…' : `Running ${done} of ${total}`}</b>
    <button
      type="button"
      class="button small"
      onclick={() => grader.cancel()}
      {@attach (self) => self.focus()}
    >
      Cancel
    </button>
  {:else}{@render children()}{/if}
</div>

<style>
  div {
    min-height: 26px;
    font-size: 14px;
  }
</style>
