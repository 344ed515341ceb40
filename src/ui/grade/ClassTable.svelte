<script lang="ts">
  import Grid from './Grid.svelte';
  import { LOOKS, rowsFitting, rowsOf, type Look } from './grid-rows';
  import type { OpenClass } from './open-class.svelte';

  const { open }: { open: OpenClass } = $props();

  /** More students than this are reached through the filter. */
  const MOST_ROWS = 500;
  const LEGEND: Look[] = ['passed', 'failed', 'open', 'missing'];
  let filter = $state('');
  let unit = $state('');
  let isByTotal = $state(false);

  const { columns } = $derived(open.table);
  const units = $derived([...new Set(columns.flatMap((column) => column.unit ?? []))]);
  const shown = $derived(
    [...columns.keys()].filter((at) => !units.includes(unit) || columns[at]!.unit === unit),
  );
  const rows = $derived.by(() => {
    const fitting = rowsFitting(rowsOf(open.table), filter);
    return isByTotal ? fitting.sort((a, b) => (a.total ?? -1) - (b.total ?? -1)) : fitting;
  });
  const hasHandItems = $derived(columns.some(({ handItems }) => handItems.length > 0));
</script>

<div class="bar">
  <input
    class="field"
    type="search"
    aria-label="Find a student"
    placeholder="Find a student"
    bind:value={filter}
  />
  <select class="field" aria-label="Order" bind:value={isByTotal}>
    <option value={false}>By name</option>
    <option value={true}>Lowest first</option>
  </select>
  {#if units.length > 1}
    <select class="field" aria-label="Unit" bind:value={unit}>
      <option value="">All units</option>
      {#each units as title (title)}<option>{title}</option>{/each}
    </select>
  {/if}
  <span class="spacer"></span>
  <p class="fine-print" aria-hidden="true">
    {#each [...LEGEND, ...(hasHandItems ? (['unmarked'] as const) : [])] as look (look)}
      <span><b class="look-{look}">{LOOKS[look].symbol}</b> {LOOKS[look].words}</span>
    {/each}
    <span>* changed</span><span><span translate="no">L</span> late</span><span>◥ comment</span>
  </p>
</div>
<Grid {open} rows={rows.slice(0, MOST_ROWS)} among={rows} {shown} />
{#if rows.length > MOST_ROWS}
  <p class="note bar">{rows.length - MOST_ROWS} more. Find them by name.</p>
{:else if rows.length === 0}<p class="note bar">There is no such student.</p>{/if}

<style>
  input {
    width: 160px;
  }
  select {
    max-width: 150px;
  }
  .fine-print {
    display: flex;
    flex-wrap: wrap;
    gap: 0 9px;
  }
  b {
    display: inline-block;
    width: 18px;
    border-radius: 4px;
    text-align: center;
  }
</style>
