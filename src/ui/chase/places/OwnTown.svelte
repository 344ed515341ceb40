<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { readMaze } from '../../../maze/maze-text';
  import { townOfMaze, type Town } from '../../../maze/town';
  import FileButton from '../../FileButton.svelte';
  import MazeImport from '../../maze-editor/MazeImport.svelte';
  import Notice from '../../Notice.svelte';
  import { mayBeTown, studioMazes, titleOfFile, townOfFile, type StudioMaze } from './own-towns';

  /** A town from a file is `onopen`, to be saved. One from the studio is only played. */
  const { onopen, onplay }: Record<'onopen' | 'onplay', (town: Town) => void> = $props();

  let importer: MazeImport;
  let fault = $state('');
  let drawn = $state.raw<StudioMaze[]>([]);
  let chosen = $state(0);

  // Files and the drawn towns are still to be had if the studio's storage is not.
  studioMazes().then(
    (mazes) => (drawn = mazes),
    () => {},
  );

  async function attempt(name: string, act: () => unknown): Promise<void> {
    fault = '';
    try {
      await act();
    } catch (error) {
      fault = `${name}: ${(error as Error).message}`;
    }
  }

  function open(file: File): Promise<void> {
    return attempt(file.name, async () => {
      const town = await townOfFile(file);
      if (town) onopen(town);
      else await importer.open(file);
    });
  }

  function playDrawn(): Promise<void> {
    const { name, text } = drawn[chosen]!;
    return attempt(name, () => onplay(townOfMaze(readMaze(text), name)));
  }

  /** Runs before MazeImport's own listener, which would take any file for a maze. */
  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || !mayBeTown(file)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void open(file);
  }
</script>

<svelte:window ondropcapture={ondrop} />

{#if drawn.length > 0}
  <div>
    <select class="field" aria-label="Maze from the studio" bind:value={chosen}>
      {#each drawn as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
    <button class="button" onclick={playDrawn}>Play this maze</button>
  </div>
{/if}
<div>
  <a class="button" href="#/studio"><Pencil />Draw one in the studio</a>
  <FileButton label="Open a file" onfile={open} />
</div>
<p>An .osm export from OpenStreetMap, a downloaded town, or any maze file. It is not uploaded.</p>
{#if fault}<Notice>{fault}</Notice>{/if}
<MazeImport
  bind:this={importer}
  onmaze={(maze, name) => attempt(name, () => onopen(townOfMaze(maze, titleOfFile(name))))}
/>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  select {
    flex: 1 1 0;
  }
  p {
    margin: 0;
    color: var(--muted);
    font-size: 13px;
  }
</style>
