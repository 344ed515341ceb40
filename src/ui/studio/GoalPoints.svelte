<script lang="ts">
  import { askedParts } from '../../course/asked-parts';
  import { PART_LABELS, PARTS } from '../../course/parts';
  import type { Settings } from '../../course/settings';
  import Checkbox from './Checkbox.svelte';
  import { editedLesson } from './lesson-draft.svelte';

  let { settings = $bindable() }: { settings: Settings } = $props();
  const lesson = editedLesson();

  const asked = $derived(askedParts(lesson.files, settings));
  const listed = $derived(
    PARTS.filter((part) => asked.includes(part) || typeof settings.points?.[part] === 'number'),
  );

  function setOn(on: boolean): void {
    if (on) settings.points = {};
    else lesson.delete('The list of points', () => (settings.points = undefined));
  }
</script>

<Checkbox
  label="Give points for each part of the goal"
  bind:checked={() => settings.points !== undefined, setOn}
/>
{#if settings.points}
  {#each listed as part (part)}
    <label class="check">
      <input
        class="field"
        type="number"
        min="0"
        step="any"
        placeholder="share"
        bind:value={settings.points[part]}
      />
      {PART_LABELS[part]}
      {#if !asked.includes(part)}<b>The goal does not ask for this. Empty the box.</b>{/if}
    </label>
  {/each}
  <p class="note">Empty boxes share what is left of 100. Any other total is scaled to 100.</p>
{/if}

<style>
  b {
    color: var(--bad);
  }
</style>
