<script lang="ts">
  import { groupBy } from '../../maze/tally';
  import type { OpenClass } from './open-class.svelte';

  interface Props {
    open: OpenClass;
    label: string;
    /** What the empty value is called. Without it, a lesson must be chosen. */
    none?: string;
    value: string;
  }
  let { open, label, none, value = $bindable() }: Props = $props();

  const groups = $derived(
    groupBy(open.lessons, ({ id }) => open.table.columns.some(({ lesson }) => lesson === id)),
  );
</script>

{#snippet options(isInTable: boolean)}
  {#each groups.get(isInTable) ?? [] as { id, title } (id)}<option value={id}>
      {title}
    </option>{/each}
{/snippet}

<select class="field" aria-label={label} bind:value>
  <option value="" disabled={!none}>{none ?? 'Choose a lesson…'}</option>
  {@render options(true)}
  {#if groups.has(false)}<optgroup label="Add to the table">{@render options(false)}</optgroup>{/if}
</select>

<style>
  select {
    max-width: 100%;
  }
</style>
