<script lang="ts">
  import type { FilledFromTable, Place, Placement } from '../../grading/returns';
  import PointsField from './PointsField.svelte';

  interface Props {
    filled: FilledFromTable;
    places: Record<string, Place>;
  }
  let { filled, places = $bindable() }: Props = $props();

  /** No header of a column is empty, or starts with a line break. */
  const [ADD, LEAVE_OUT] = ['\nadd', '\nleave-out'];
  const MOST_POINTS = 100_000;

  function chosenFor({ column, isNew, question }: Placement): string {
    return question?.asks === 'column' ? '' : isNew ? ADD : (column ?? LEAVE_OUT);
  }

  function choose(key: string, value: string): void {
    const instead = value === ADD ? 'add' : value === LEAVE_OUT ? 'leave-out' : undefined;
    places = { ...places, [key]: instead ? { instead } : { column: value } };
  }

  function setMaximum(key: string, outOf: number | null): boolean {
    if (outOf !== null && !(outOf > 0)) return false;
    places = { ...places, [key]: { ...places[key], outOf: outOf ?? undefined } };
    return true;
  }
</script>

<ul class="plain">
  {#each filled.placements as placement (placement.key)}
    {const { key, title, column, outOf, question } = $derived(placement)}
    <li class={['row', { 'on-warn': question }]}>
      <span class="spacer">{title}</span>
      <select
        class="field"
        aria-label="Column for {title}"
        bind:value={() => chosenFor(placement), (value) => choose(key, value)}
      >
        {#if question?.asks === 'column'}<option value="" disabled>Choose a column…</option>{/if}
        {#each filled.offers.columns as header, at (at)}<option translate="no" value={header}>
            {header}
          </option>{/each}
        {#if filled.offers.canAdd}<option value={ADD}>A new column</option>{/if}
        <option value={LEAVE_OUT}>Leave it out</option>
      </select>
      <span class={{ unused: column === null }}>
        out of
        <PointsField
          label="Maximum for {title}"
          value={places[key]?.outOf}
          placeholder={outOf}
          max={MOST_POINTS}
          onset={(points) => setMaximum(key, points)}
        />
      </span>
      {#if question}<p role="alert" {@attach (self) => self.scrollIntoView({ block: 'nearest' })}>
          {question.text}
        </p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: max(120px, min(300px, 100dvh - 420px));
    overflow: auto;
    font-size: 14px;
  }
  li {
    padding: 3px 6px;
    border-radius: 7px;
  }
  select {
    width: 220px;
  }
  .spacer {
    min-width: 120px;
  }
  .unused {
    visibility: hidden;
  }
  p {
    width: 100%;
  }
</style>
