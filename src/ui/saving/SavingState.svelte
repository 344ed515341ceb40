<script lang="ts">
  import { isDeletedAfterAWeek } from '../../browser/persistence';
  import { isAnyWorkAtRisk, type WorkStore } from '../../browser/work-store';

  /** Says that work is saved only once that has been tried. */
  const { store }: { store: WorkStore } = $props();
</script>

{#await Promise.all([store.isSaving(), isDeletedAfterAWeek()]) then [isSaving, isShortLived]}
  {#if !isSaving || isAnyWorkAtRisk()}
    <strong role="alert">
      Your work cannot be saved: this browser's storage is full or blocked. Press Download my work,
      below, before you leave.
    </strong>
  {:else if isShortLived}
    Your work is saved in this browser, which deletes it after seven days without a visit. Press
    Download my work, below, before a break.
  {:else}
    Your work is saved in this browser.
  {/if}
{/await}

<style>
  strong {
    display: block;
    color: var(--warn);
  }
</style>
