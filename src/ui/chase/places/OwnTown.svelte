<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { NamedMaze } from '../../../course/lesson';
  import { readMaze } from '../../../maze/maze-text';
  import type { Town } from '../../../maze/town';
  import { townOfMaze } from '../../../maze/town-of-maze';
  import FileButton from '../../FileButton.svelte';
  import { getIsHidden } from '../../held-back';
  import MazeImport from '../../maze-editor/MazeImport.svelte';
  import Notice from '../../Notice.svelte';
  import { studioMazes, titleOfFile, townOfFile } from './own-towns';

  interface Props {
    /** For a town from a file, which is to be saved. `note` tells how the file was read. */
    onopen: (town: Town, note?: string) => void;
    /** For a maze from the studio, which is only played. */
    onplay: (town: Town) => void;
  }
  const { onopen, onplay }: Props = $props();

  const isHidden = getIsHidden();
  let importer: MazeImport;
  let fault = $state('');
  let drawn = $state.raw<NamedMaze[]>([]);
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
      const opened = await townOfFile(file);
      if (opened) onopen(opened.town, opened.note);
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
    if (!file || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void open(file);
  }

  /** The messages are at the foot of a long list, and a file can be dropped anywhere. */
  function keepInView(messages: HTMLElement): () => void {
    const watcher = new MutationObserver(() => {
      if (messages.offsetHeight > 0) messages.scrollIntoView({ block: 'nearest' });
    });
    watcher.observe(messages, { childList: true, subtree: true, characterData: true });
    return () => watcher.disconnect();
  }
</script>

<svelte:window ondropcapture={ondrop} />

{#if drawn.length > 0}
  <div class="row">
    <select class="field" aria-label="Maze from the studio" bind:value={chosen}>
      {#each drawn as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
    <button class="button" onclick={playDrawn}>Play this maze</button>
  </div>
{/if}
<div class="row">
  {#if !isHidden('#/studio')}<a class="button" href="#/studio">
      <Pencil />Draw one in the studio
    </a>{/if}
  <FileButton label="Open a file" onfile={open} />
</div>
<p class="note">
  An .osm export from OpenStreetMap, a downloaded town, or any maze file. It is not uploaded.
</p>
<div class="messages" {@attach keepInView}>
  {#if fault}<Notice>{fault}</Notice>{/if}
  <MazeImport
    bind:this={importer}
    onmaze={(maze, name) => attempt(name, () => onopen(townOfMaze(maze, titleOfFile(name))))}
  />
</div>

<style>
  .messages {
    scroll-margin: 12px;
  }
  select {
    flex: 1 1 0;
  }
</style>
