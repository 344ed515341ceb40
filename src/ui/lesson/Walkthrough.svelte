<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Lesson } from '../../course/lesson';
  import { directionOfLetter } from '../../engine/moves';
  import { DIRECTIONS } from '../../maze/maze';
  import { readMaze } from '../../maze/maze-text';
  import type { AbilityName } from '../../program/abilities';
  import { eventCount } from '../../program/trace';
  import ExplorableMaze from '../narration/ExplorableMaze.svelte';
  import { Playback } from '../maze-view/playback.svelte';
  import { Scene } from '../maze-view/scene';
  import Markdown from './Markdown.svelte';
  import { recordSteps } from '../../course/walkthrough';

  interface Props {
    walkthrough: NonNullable<Lesson['walkthrough']>;
    abilities: AbilityName[];
  }
  const { walkthrough, abilities }: Props = $props();

  const { steps, maze: mazeText } = untrack(() => walkthrough);
  const drawn = readMaze(mazeText);
  // If a later step turns, the heading shows from the first.
  const { hasHeading, hasBag, world } = new Scene(drawn, recordSteps(drawn, steps));
  const maze = hasHeading ? { ...drawn, facing: world.facing } : drawn;
  /** In squares: room for the numbers, and for the bag and the heading below the maze. */
  const height = maze.height + (hasHeading || hasBag ? 1.2 : 0.5);
  const playback = new Playback(maze);
  onDestroy(() => playback.dispose());

  let index = $state(0);
  let guess = $state<string | null>(null);
  const step = $derived(steps[index]!);
  const answer = $derived(step.answer ?? (step.moves && directionOfLetter(step.moves[0]!)));
  const asking = $derived(step.ask !== undefined && guess !== answer);

  $effect(() => {
    const before = recordSteps(maze, steps.slice(0, index));
    const recording = asking ? before : recordSteps(maze, steps.slice(0, index + 1));
    untrack(() => {
      playback.load(maze, recording);
      playback.seekEvents(eventCount(before));
      playback.play();
    });
  });

  function go(to: number): void {
    index = to;
    guess = null;
  }
</script>

<div class="maze" style:aspect-ratio="{maze.width + 0.5} / {height}">
  <ExplorableMaze {playback} {abilities} name="Walk-through maze" />
</div>

<div class="controls spread">
  <button class="button" disabled={index === 0} onclick={() => go(index - 1)}>Back</button>
  <span class="muted">{index + 1} of {steps.length}</span>
  {#if index < steps.length - 1}
    <button class="button primary" disabled={asking} onclick={() => go(index + 1)}>Next</button>
  {:else}
    <button class="button" onclick={() => go(0)}>Start again</button>
  {/if}
</div>

<div aria-live="polite">
  {#if step.ask}
    <div class="question"><Markdown text={step.ask} /></div>
    <div class="choices row">
      {#each step.choices ?? DIRECTIONS as choice, position (position)}
        <button
          class="button"
          aria-pressed={guess === choice}
          onclick={() => asking && (guess = choice)}
        >
          {choice}
        </button>
      {/each}
    </div>
    {#if guess !== null}
      <p class={{ right: !asking }}>{asking ? 'That is not it. Have another try.' : '✓ Yes!'}</p>
    {/if}
  {/if}
  {#if !asking}<Markdown text={step.say} />{/if}
</div>

<style>
  .maze {
    display: flex;
    width: 100%;
    min-height: 90px;
    max-height: 220px;
  }
  .controls {
    margin: 6px 0 12px;
  }
  span {
    font-size: 14px;
  }
  .question {
    font-weight: 600;
  }
  .choices {
    align-items: stretch;
    margin: 8px 0;
  }
  .choices button {
    max-width: 100%;
  }
  p {
    color: var(--warn);
    font-weight: 600;
  }
  .right {
    color: var(--good);
  }
</style>
