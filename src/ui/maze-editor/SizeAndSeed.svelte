<script lang="ts">
  import { generateMaze, GENERATORS, type GeneratorKind } from '../../maze/generate';
  import { MAX_MAZE_SIDE } from '../../maze/maze-text';
  import { resize } from '../../maze/resize';
  import Notice from '../Notice.svelte';
  import type { MazeDraft } from './maze-draft.svelte';

  const { draft }: { draft: MazeDraft } = $props();

  let kind = $state<GeneratorKind>('prim');
  let seed = $state(1);
  let fault = $state('');

  function setSide(side: 'width' | 'height', input: HTMLInputElement): void {
    const width = side === 'width' ? input.valueAsNumber : draft.maze.width;
    const height = side === 'height' ? input.valueAsNumber : draft.maze.height;
    const fits = input.validity.valid && width * height >= 2;
    fault = fits ? '' : 'A maze has at least 2 squares, and at most 2,048 on a side.';
    if (fits) draft.setMaze(resize(draft.maze, width, height));
    else input.valueAsNumber = draft.maze[side];
  }

  function generate(): void {
    try {
      const { width, height } = draft.maze;
      draft.setMaze(generateMaze(kind, { width, height }, seed || 0, GENERATORS[kind].typical));
      fault = '';
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<div class="bar">
  {#each ['width', 'height'] as const as side (side)}
    <label>
      {side === 'width' ? 'Width' : 'Height'}
      <input
        class="field"
        type="number"
        required
        min="1"
        max={MAX_MAZE_SIDE}
        value={draft.maze[side]}
        onchange={(event) => setSide(side, event.currentTarget)}
      />
    </label>
  {/each}
  <span class="spacer"></span>
  <select class="field" aria-label="Kind of maze" bind:value={kind}>
    {#each Object.entries(GENERATORS) as [name, { about }] (name)}<option value={name}>
        {about}
      </option>{/each}
  </select>
  <label>Seed <input class="field" type="number" min="0" bind:value={seed} /></label>
  <button class="button" onclick={generate}>Generate</button>
</div>
{#if fault}<Notice>{fault}</Notice>{/if}

<style>
  .bar {
    gap: 4px 10px;
    padding: 0;
    font-size: 14px;
  }
  input {
    width: 68px;
    padding: 0 2px 0 6px;
  }
</style>
