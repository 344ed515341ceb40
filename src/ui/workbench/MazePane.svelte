<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import { squaresAlong } from '../../engine/route';
  import type { Maze, Square } from '../../maze/maze';
  import { writeMaze } from '../../maze/maze-text';
  import type { Brush } from '../../maze/paint';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import Brushes from '../maze-editor/Brushes.svelte';
  import MazeImport from '../maze-editor/MazeImport.svelte';
  import { BrushStroke } from '../maze-editor/stroke';
  import ExplorableMaze from '../narration/ExplorableMaze.svelte';
  import Timeline from '../maze-view/Timeline.svelte';
  import { View } from '../maze-view/view.svelte';
  import ZoomButtons from '../maze-view/ZoomButtons.svelte';
  import Notice from '../Notice.svelte';
  import DeletedFiles from '../saving/DeletedFiles.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { arrivals } from '../sharing/arrivals.svelte';
  import MazePicker from './MazePicker.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    ownMazes: SavedFiles | null;
    /** Where the learner expects Dory to end, and how they say so. */
    predicted?: Square | null;
    onpick?: (square: Square) => void;
  }
  const { session, ownMazes, predicted, onpick }: Props = $props();

  const { playback, shelf, workspace, shown } = $derived(session);
  const view = $derived(new View(playback));
  const { mazeFile, question } = $derived(workspace.activity);
  let brush = $state<Brush>('shark');
  let editing = $state(false);
  let importer = $state<MazeImport>();

  const expectedMoves = $derived(shown?.replay?.expectedMoves ?? '');
  const expected = $derived(expectedMoves ? squaresAlong(playback.maze, expectedMoves) : []);
  const differing = $derived(playback.atEnd ? shown?.replay?.differing : undefined);
  const ending = $derived(shown?.trace.ending);
  const flagged = $derived(ending?.kind === 'limit' && playback.atEnd ? ending.stuckOn : undefined);

  let pane: HTMLElement;
  // Where the panes are stacked, a run would otherwise play below the edge of the screen.
  $effect(() => {
    if (playback.playing && !untrack(() => session.listening))
      pane.scrollIntoView({ block: 'nearest' });
  });

  $effect(() => {
    const file = arrivals.maze;
    if (!file || !importer) return;
    arrivals.maze = null;
    void importer.open(file);
  });

  function opened(maze: Maze, name: string): void {
    if (mazeFile) return workspace.openTab(mazeFile, writeMaze(maze), name);
    shelf.put(shelf.has(name) ? `${name} (opened)` : name, maze);
    session.clear();
  }

  function takenBack(name: string): void {
    shelf.read(name, ownMazes!.files[name]!);
    session.clear();
  }

  function press(square: Square): ((to: Square) => void) | undefined {
    // The picture is of the last text that was a maze, so painting it would undo the typing since.
    if (shelf.fault) return undefined;
    const stroke = new BrushStroke(shelf.maze, square, brush);
    const write = (maze: Maze): void => workspace.edit(mazeFile!, writeMaze(maze));
    write(stroke.maze);
    return (to) => write(stroke.moveTo(to));
  }
</script>

<section class="panel" aria-label="Maze" bind:this={pane}>
  <div class="bar not-projected">
    {#if mazeFile}
      <Brushes bind:brush count={6} />
    {:else if !question}
      <MazePicker {session} />
      <FileButton label="Open a maze file" iconOnly onfile={(file) => importer?.open(file)} />
      {#if ownMazes}<IconButton
          label="Edit this maze"
          icon={Pencil}
          onclick={() => (editing = true)}
        />{/if}
    {/if}
    <span class="spacer"></span>
    <ZoomButtons {view} />
    <IconButton
      label="Follow Dory"
      icon={LocateFixed}
      aria-pressed={view.isFollowing}
      onclick={() => (view.isFollowing ? view.fit() : view.follow())}
    />
  </div>
  {#if !question}<MazeImport bind:this={importer} onmaze={opened} />{/if}
  {#if ownMazes}<DeletedFiles saved={ownMazes} onback={takenBack} />{/if}
  {#if shelf.fault}<Notice>{shelf.fault}</Notice>{/if}
  {#if ownMazes?.isAtRisk}<Notice>
      Your mazes cannot be saved in this browser. Download them from the maze editor.
    </Notice>{/if}
  <ExplorableMaze
    {playback}
    {view}
    {expected}
    {flagged}
    {differing}
    {predicted}
    {onpick}
    abilities={workspace.activity.abilities}
    name={shelf.picked.name}
    onpress={mazeFile ? press : undefined}
  />
  {#if expected.length > 0}<p class="fine-print">
      <i></i> Dory's way <i class="expected"></i> expected way
    </p>{/if}
  <Timeline {playback} />
</section>

{#if editing && ownMazes}
  {#await import('./OwnMazeDialog.svelte') then { default: OwnMazeDialog }}
    <OwnMazeDialog {session} {ownMazes} onclose={() => (editing = false)} />
  {:catch}<Notice>The maze editor could not be loaded. Check your connection, and reload.</Notice>
  {/await}
{/if}

<style>
  .bar {
    gap: 2px;
    padding-bottom: 0;
  }
  p {
    margin: 0 0 2px;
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
