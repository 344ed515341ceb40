<script lang="ts">
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import shell from '../../maze/art/shell.svg';
  import { hexOf } from '../../maze/colors';
  import { MOST_SHELLS } from '../../maze/edit-things';
  import { DIRECTIONS, type Direction } from '../../maze/maze';
  import IconButton from '../IconButton.svelte';
  import type { MazeDraft } from './maze-draft.svelte';
  import type { BrushLoad, EditorBrush } from './thing-strokes';

  interface Props {
    draft: MazeDraft;
    brush: EditorBrush | null;
    load: BrushLoad;
  }
  let { draft, brush = $bindable(), load = $bindable() }: Props = $props();
  const { maze } = $derived(draft);

  const SHELL_BRUSHES = [
    { name: 'addShell', label: 'Add a shell', key: '+', sign: '+' },
    { name: 'takeShell', label: 'Take a shell away', key: '-', sign: '−' },
    { name: 'pile', label: 'Lay a pile', key: 'type its size on a square', sign: '=' },
  ] as const;
  const COLORS = 'red,orange,yellow,green,cyan,blue,magenta,pink,white,gray,black'.split(',');
  const colors = $derived(new Set([...COLORS, ...Object.values(maze.paint ?? {}), load.color]));

  /** A field that holds no such count goes back to what it was. */
  function countIn(input: HTMLInputElement, before: number): number {
    if (!input.validity.valid) input.valueAsNumber = before;
    return input.valueAsNumber;
  }

  function setBag(bag: number): void {
    draft.setMaze({ ...maze, bag: bag || undefined });
  }
</script>

<div class="bar" role="group" aria-label="Shells, paint and thin walls">
  <span>
    {#each SHELL_BRUSHES as { name, label, key, sign } (name)}
      <button
        class="button icon shell"
        aria-label={label}
        title="{label} ({key})"
        aria-pressed={brush === name}
        onclick={() => (brush = name)}
      >
        <img src={shell} alt="" />{sign}
      </button>
    {/each}
    <input
      class="field"
      type="number"
      aria-label="Shells in a pile"
      required
      min="1"
      max={MOST_SHELLS}
      value={load.count}
      oninput={({ currentTarget }) => {
        brush = 'pile';
        if (currentTarget.validity.valid) load.count = currentTarget.valueAsNumber;
      }}
      onchange={({ currentTarget }) => countIn(currentTarget, load.count)}
    />
  </span>
  <span>
    <IconButton
      label="Paint with a colour"
      title="Paint with a colour (P)"
      icon={Paintbrush}
      style="border-bottom: 4px solid {hexOf(load.color)}"
      aria-pressed={brush === 'color'}
      onclick={() => (brush = 'color')}
    />
    <select
      class="field"
      aria-label="Colour"
      bind:value={load.color}
      onchange={() => (brush = 'color')}
    >
      {#each colors as color (color)}<option>{color}</option>{/each}
    </select>
  </span>
  <button
    class="button"
    title="Draw thin walls (W, then an arrow key)"
    aria-pressed={brush === 'thinWall'}
    onclick={() => (brush = 'thinWall')}
  >
    <PanelRight />Thin walls
  </button>
  <label title="The way that Dory faces at the start (T)">
    Facing
    <select
      class="field"
      value={maze.facing ?? 'right'}
      onchange={({ currentTarget }) =>
        draft.setMaze({ ...maze, facing: currentTarget.value as Direction })}
    >
      {#each DIRECTIONS as direction (direction)}<option>{direction}</option>{/each}
    </select>
  </label>
  <span>
    <label>
      Bag
      <input
        class="field"
        type="number"
        required
        min="0"
        max={MOST_SHELLS}
        placeholder="∞"
        disabled={maze.bag === Infinity}
        value={maze.bag === Infinity ? '' : (maze.bag ?? 0)}
        onchange={({ currentTarget }) => setBag(countIn(currentTarget, maze.bag ?? 0))}
      />
    </label>
    <label>
      <input
        type="checkbox"
        checked={maze.bag === Infinity}
        onchange={({ currentTarget }) => setBag(currentTarget.checked ? Infinity : 0)}
      /> endless
    </label>
  </span>
  <button
    class="button"
    disabled={!maze.nemo}
    onclick={() => draft.setMaze({ ...maze, nemo: null })}
  >
    Remove Nemo
  </button>
</div>

<style>
  .bar {
    gap: 4px 10px;
    padding: 0;
    font-size: 14px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .shell {
    gap: 0;
    width: 42px;
    font-weight: 700;
  }
  img {
    width: 24px;
    height: 24px;
  }
  input[type='number'] {
    width: 58px;
    padding: 0 2px 0 6px;
  }
</style>
