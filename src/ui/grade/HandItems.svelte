<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { withHandItems, type Column } from '../../grading/table';
  import { columnOf } from '../../grading/table/columns';
  import { plural } from '../../program/problem';
  import IconButton from '../IconButton.svelte';
  import type { OpenClass } from './open-class.svelte';

  const { open, column }: { open: OpenClass; column: Column } = $props();
  let name = $state('');
  let points = $state(10);

  function change(changed: (lines: Column['handItems']) => Column['handItems']): boolean {
    const { lesson } = column;
    return open.edit((it) => withHandItems(it, lesson, changed(columnOf(it, lesson).handItems)));
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const line = { name, points };
    if (change((lines) => [...lines, line])) name = '';
  }
</script>

<form class="stack" onsubmit={add}>
  <p class="note">
    Such an item is for the whole class, and its points are part of the 100. A student has no score
    until you have marked it.
  </p>
  {#each column.handItems as line (line.name)}
    <div class="spread">
      {line.name}, {plural(line.points, 'point')}
      <IconButton
        label="Remove {line.name}"
        icon={X}
        onclick={() => change((lines) => lines.filter((it) => it.name !== line.name))}
      />
    </div>
  {/each}
  <div class="row">
    <label class="labelled spacer">
      Name of the item <input class="field" required maxlength="100" size="8" bind:value={name} />
    </label>
    <label class="labelled">
      Points <input
        class="field"
        type="number"
        required
        min="0"
        max="100"
        step="any"
        bind:value={points}
      />
    </label>
    <button class="button">Add the item</button>
  </div>
</form>

<style>
  .row {
    align-items: flex-end;
  }
</style>
