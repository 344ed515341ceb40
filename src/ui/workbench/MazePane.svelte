<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { MAZE_FILE } from '../../course/lesson';
  import { squaresAlong } from '../../engine/route';
  import type { Square } from '../../maze/maze';
  import { writeMaze } from '../../maze/maze-text';
  import { paint, type Brush } from '../../maze/paint';
  import IconButton from '../IconButton.svelte';
  import MazeCanvas from '../maze-view/MazeCanvas.svelte';
  import Timeline from '../maze-view/Timeline.svelte';
  import { View } from '../maze-view/view.svelte';
  import Brushes from './Brushes.svelte';
  import Notice from './Notice.svelte';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();

  const { playback, shelf, workspace, shown } = $derived(session);
  const view = $derived(new View(playback));
  const editable = $derived(workspace.activity.rival !== null);
  let brush = $state<Brush>('shark');
  let chooser = $state<HTMLInputElement>();

  const expectedMoves = $derived(shown?.replay?.expectedMoves ?? '');
  const expected = $derived(expectedMoves ? squaresAlong(playback.maze, expectedMoves) : []);
  const ending = $derived(shown?.trace.ending);
  const flagged = $derived(ending?.kind === 'limit' && playback.atEnd ? ending.stuckOn : undefined);

  function pick(name: string): void {
    shelf.pick(name);
    session.clear();
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file && (await shelf.open(file))) session.clear();
    input.value = '';
  }

  function paintSquare(square: Square): void {
    // The picture is of the last text that was a maze, so painting it would undo the typing since.
    if (!shelf.fault) workspace.edit(MAZE_FILE, writeMaze(paint(shelf.maze, square, brush)));
  }
</script>

<section class="panel" aria-label="Maze">
  <div class="bar">
    {#if editable}
      <Brushes bind:brush />
    {:else}
      <select
        class="field"
        aria-label="Maze"
        value={shelf.picked.name}
        onchange={(event) => pick(event.currentTarget.value)}
      >
        {#each shelf.choices as { name } (name)}<option>{name}</option>{/each}
      </select>
      <IconButton label="Open a maze file" icon={FolderOpen} onclick={() => chooser?.click()} />
      <input
        type="file"
        hidden
        bind:this={chooser}
        onchange={(event) => open(event.currentTarget)}
      />
    {/if}
    <span class="spacer"></span>
    <IconButton
      label="Zoom out"
      icon={ZoomOut}
      disabled={!view.isZoomed}
      onclick={() => view.zoom(1 / 1.5)}
    />
    <IconButton
      label="Zoom in"
      icon={ZoomIn}
      disabled={!view.canZoomIn}
      onclick={() => view.zoom(1.5)}
    />
    <IconButton
      label="Follow Dory"
      icon={LocateFixed}
      aria-pressed={view.isFollowing}
      onclick={() => (view.isFollowing ? view.fit() : view.follow())}
    />
    <IconButton
      label="Show the whole maze"
      icon={Maximize}
      disabled={!view.isZoomed}
      onclick={() => view.fit()}
    />
  </div>
  {#if shelf.fault}<Notice>{shelf.fault}</Notice>{/if}
  <MazeCanvas
    {playback}
    {view}
    {expected}
    {flagged}
    name={shelf.picked.name}
    onpick={editable ? paintSquare : undefined}
  />
  {#if expected.length > 0}<p><i></i> Dory's way <i class="expected"></i> a right way</p>{/if}
  <Timeline {playback} />
</section>

<style>
  .bar {
    gap: 2px;
    padding-bottom: 0;
  }
  select {
    flex: 1 1 90px;
    max-width: 230px;
  }
  p {
    margin: 0 0 2px;
    color: var(--muted);
    font-size: 12px;
    text-align: center;
  }
  i {
    display: inline-block;
    width: 22px;
    margin-left: 10px;
    border-top: 4px solid var(--accent);
    vertical-align: middle;
  }
  .expected {
    border-top: 3px dashed var(--good);
  }
</style>
