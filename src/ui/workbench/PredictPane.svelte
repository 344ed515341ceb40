<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { untrack } from 'svelte';
  import { readSquare, writeSquare } from '../../course/prediction';
  import { describeSquare, isInside, type Square } from '../../maze/maze';
  import Timeline from '../maze-view/Timeline.svelte';
  import Bubbles from './Bubbles.svelte';
  import Console from './Console.svelte';
  import MazePane from './MazePane.svelte';
  import PredictedLines from './PredictedLines.svelte';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();

  const { workspace, playback, shelf } = untrack(() => session);
  const { question, mainFile } = workspace.activity;
  const { maze } = shelf;
  const hasMaze = maze.tiles.length > 1;

  const said = $derived(readSquare(workspace.files[mainFile]!));
  const square = $derived(question === 'position' && said && isInside(maze, said) ? said : null);
  const pick = (picked: Square): void => workspace.edit(mainFile, writeSquare(picked));

  const { result, shown } = $derived(session);
  const isOver = $derived(shown !== null && playback.atEnd && !playback.playing);
  const isRight = $derived(
    result?.kind === 'verdict' && result.verdict.passed && !session.hasChanges,
  );
</script>

{#snippet choice(label: string, key: keyof Square, count: number)}
  <label class="lined-up">
    {label}
    <select
      class="field"
      aria-label={label}
      value={square?.[key] ?? ''}
      onchange={({ currentTarget }) =>
        pick({ ...(square ?? maze.dory), [key]: Number(currentTarget.value) })}
    >
      <option value="" disabled>?</option>
      {#each { length: count }, number (number)}<option value={number}>{number}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="predict">
  {#if hasMaze}
    <div class="maze">
      <MazePane
        {session}
        ownMazes={null}
        predicted={square}
        onpick={question === 'position' ? pick : undefined}
      />
    </div>
  {/if}
  <section class={['panel', question, { isRight }]} aria-label="Your prediction">
    <header class="spread">
      <h2>{question === 'position' ? 'Where does Dory end?' : 'What does the program print?'}</h2>
      {#if isRight && isOver}<b>✓ Right</b>{/if}
    </header>
    {#if question === 'output'}<PredictedLines {session} {isOver} />{:else}
      <p class="note" aria-live="polite">
        {#if isOver}Dory ends at {describeSquare(playback.scene.world.dory)}.
        {:else if square}Your flag is on {describeSquare(square)}.
        {:else}Click a square of the maze, or choose its row and column.{/if}
      </p>{/if}
    <div class="row">
      {#if question === 'position'}
        {@render choice('Row', 'row', maze.height)}
        {@render choice('Column', 'column', maze.width)}
        <span class="spacer"></span>
      {:else}<span class="note spacer">Write each printed line on its own line.</span>{/if}
      <button
        class="button primary"
        title="Ctrl+Enter or Cmd+Enter"
        onclick={() => session.check()}
      >
        <CircleCheck />Check
      </button>
    </div>
    {#if !hasMaze}<Timeline {playback} />{/if}
  </section>
  {#if question === 'position' && shown && session.printsOwnLines}
    <div class="console"><Console {session} /></div>
  {/if}
  {#if isRight && isOver}<Bubbles {playback} />{/if}
</div>

<style>
  .predict {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
  }
  .maze,
  .output {
    flex: 1 1 0;
    min-height: 0;
  }
  section {
    height: auto;
    border: 2px solid var(--accent);
  }
  .position {
    flex: none;
  }
  .isRight {
    border-color: var(--good);
  }
  .console {
    flex: 0 0 18%;
    min-height: 0;
  }
  header {
    padding: 8px 12px 2px;
  }
  h2 {
    font-size: 17px;
  }
  b {
    flex: none;
    color: var(--good);
  }
  p {
    padding: 0 12px;
  }
  .row {
    gap: 6px 12px;
    padding: 6px 12px 10px;
  }
  .output .row {
    padding-top: 2px;
  }
  label {
    gap: 6px;
  }
  select.field {
    min-width: 52px;
  }
  @media (max-width: 899px), (max-height: 459px) {
    .maze {
      flex: none;
      height: min(100vw, 460px);
    }
    .output {
      flex: none;
      height: 340px;
    }
    .console {
      flex: none;
      height: 140px;
    }
  }
</style>
