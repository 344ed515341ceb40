<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GeneratorSettings } from '../../course/settings';
  import { generatedBy } from '../../course/test-mazes';
  import { GENERATORS } from '../../maze/generate';
  import type { Maze } from '../../maze/maze';
  import IconButton from '../IconButton.svelte';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import AddButton from './AddButton.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';
  import NumberField from './NumberField.svelte';
  import OwnSamples from './OwnSamples.svelte';

  let { generators = $bindable(), seed }: { generators: GeneratorSettings[]; seed: number } =
    $props();
  const lesson = editedLesson();

  const SAMPLES = 4;

  /** Spread from the smallest to the largest. A fault in the settings is reported by the proof. */
  function samplesOf(generator: GeneratorSettings): Maze[] {
    try {
      const all = generatedBy({ ...generator, count: Math.min(generator.count, SAMPLES) }, seed);
      const picks = Array.from(
        { length: SAMPLES },
        (_, index) => all[Math.round((index * (all.length - 1)) / (SAMPLES - 1))],
      );
      return [...new Set(picks)].filter((maze) => maze !== undefined);
    } catch {
      return [];
    }
  }
</script>

{#each generators as generator, index (generator)}
  <div class="card stack">
    <div class="row">
      <label class="labelled">
        Kind
        <select class="field" bind:value={generator.kind}>
          {#each Object.entries(GENERATORS) as [value, { about }] (value)}<option {value}>
              {about}
            </option>{/each}
          {#if generator.kind === 'own' || lesson.teacherFile('generator')}<option value="own">
              Your own {lesson.teacherFile('generator') ?? 'generator'}
            </option>{/if}
        </select>
      </label>
      {#if generator.kind !== 'own'}
        <ListField
          label="Sizes"
          placeholder={GENERATORS[generator.kind].sizes.join(', ')}
          optional
          bind:items={generator.sizes}
        />
      {/if}
      <NumberField
        label={generator.kind === 'own' ? 'How many' : 'Of each size'}
        min="1"
        max="200"
        bind:value={generator.count}
      />
      <IconButton
        label="Delete this generator"
        icon={Trash}
        onclick={() => lesson.delete('The generator', () => generators.splice(index, 1))}
      />
    </div>
    {#if generator.kind === 'own'}<OwnSamples {seed} />{:else}
      <div class="samples">
        {#each samplesOf(generator) as maze, position (position)}<StillMaze
            {maze}
            name="Sample"
          />{/each}
      </div>{/if}
  </div>
{/each}
<AddButton label="Add a generator" onclick={() => generators.push({ kind: 'open', count: 2 })} />
