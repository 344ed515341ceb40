<script lang="ts">
  import { gameSchema, type Settings } from '../../course/settings';
  import { RIVALS } from '../../engine/rivals';
  import { editedLesson } from './lesson-draft.svelte';
  import NumberField from './NumberField.svelte';

  let { settings = $bindable() }: { settings: Settings } = $props();
  const lesson = editedLesson();

  function setKind(kind: string): void {
    const change = (): void => {
      settings.game = kind ? gameSchema.parse({ kind }) : undefined;
      settings.goal.win = Boolean(kind);
    };
    if (settings.game) lesson.delete(`The ${settings.game.kind}`, change);
    else change();
  }
</script>

<div class="row">
  <label class="labelled">
    In each maze
    <select class="field" bind:value={() => settings.game?.kind ?? '', setKind}>
      <option value="">Dory swims alone</option>
      <option value="race">A race with the turtle</option>
      <option value="chase">A chase by hunters</option>
    </select>
  </label>
  {#if settings.game?.kind === 'race'}
    <label class="labelled">
      Turtle
      <select class="field" bind:value={settings.game.rival}>
        {#each Object.entries(RIVALS) as [value, { name }] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    </label>
    <NumberField
      label="Times Dory's speed"
      min="0.1"
      max="10"
      step="any"
      bind:value={settings.game.pace}
    />
  {:else if settings.game}
    <NumberField label="Level" min="1" max="99" bind:value={settings.game.level} />
    <NumberField label="Lives" min="1" max="9" bind:value={settings.game.lives} />
  {/if}
</div>
