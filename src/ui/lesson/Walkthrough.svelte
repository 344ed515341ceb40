<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import { onDestroy, untrack } from 'svelte';
  import { gameOfWalkthrough, lineWith, recordSteps } from '../../course/walkthrough';
  import type { Walkthrough } from '../../course/walkthrough';
  import { directionOfLetter } from '../../engine/moves';
  import { DIRECTIONS } from '../../maze/maze';
  import { readMaze } from '../../maze/maze-text';
  import type { AbilityName } from '../../program/abilities';
  import { eventCount } from '../../program/trace';
  import Dialog from '../Dialog.svelte';
  import IconButton from '../IconButton.svelte';
  import { Playback } from '../maze-view/playback.svelte';
  import { Scene } from '../maze-view/scene';
  import Listing from './Listing.svelte';
  import Markdown from './Markdown.svelte';
  import SmallMaze from './SmallMaze.svelte';
  import { getTextSetting } from './text-setting';

  interface Props {
    walkthrough: Walkthrough;
    abilities: AbilityName[];
  }
  const { walkthrough, abilities }: Props = $props();

  const setting = getTextSetting()!();
  const { steps, maze: mazeText, program, plan, lines } = untrack(() => walkthrough);
  const listing = program ?? plan;
  const drawn = readMaze(mazeText);
  const game = untrack(() => gameOfWalkthrough(walkthrough, drawn, setting.game));
  // If a later step turns, the heading shows from the first.
  const { hasHeading, world } = new Scene(drawn, recordSteps(drawn, steps));
  const maze = hasHeading ? { ...drawn, facing: world.facing } : drawn;
  const playback = new Playback(maze);
  onDestroy(() => playback.dispose());

  let index = $state(0);
  let isLarge = $state(false);
  let guess = $state<string | null>(null);
  const step = $derived(steps[index]!);
  const isLast = $derived(index === steps.length - 1);
  const answer = $derived(step.answer ?? (step.moves && directionOfLetter(step.moves[0]!)));
  const asking = $derived(step.ask !== undefined && guess !== answer);

  const before = $derived(recordSteps(maze, steps.slice(0, index), game));
  const lit = $derived.by(() => {
    // The step's line may well be the answer to its question.
    if (asking) return 0;
    const { tick } = playback.scene.world;
    const ofAction = tick > before.moves.length && lines?.[tick - 1];
    return ofAction || (listing && step.at ? lineWith(listing, step.at) : 0);
  });

  $effect(() => {
    const recording = asking ? before : recordSteps(maze, steps.slice(0, index + 1), game);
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

{#snippet parts(canGrow: boolean)}
  <div><SmallMaze {playback} {abilities} name="Walk-through maze" /></div>
  {#if listing}
    <div class="program" role="group" aria-label={program ? 'Program' : 'Plan'}>
      <Listing text={listing} language={program ? setting.language : undefined} {lit} />
    </div>
  {/if}

  <div>
    <div class="controls row">
      <button class="button" disabled={index === 0} onclick={() => go(index - 1)}>Back</button>
      <span class="muted spacer">{index + 1} of {steps.length}</span>
      {#if canGrow}<IconButton
          label="Show it large"
          icon={Maximize}
          onclick={() => (isLarge = true)}
        />{/if}
      <button
        class={['button', { primary: !isLast }]}
        disabled={asking && !isLast}
        onclick={() => go(isLast ? 0 : index + 1)}
      >
        {isLast ? 'Start again' : 'Next'}
      </button>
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
          <p class={{ right: !asking }}>{asking ? 'That is not it. Try again.' : '✓ Yes!'}</p>
        {/if}
      {/if}
      {#if !asking}<Markdown text={step.say} />{/if}
    </div>
  </div>
{/snippet}

<div class={{ listed: listing }}>{@render parts(true)}</div>
{#if isLarge}
  <Dialog title="Walk-through" size="large" onclose={() => (isLarge = false)}>
    <div class={['large', { listed: listing }]}>{@render parts(false)}</div>
  </Dialog>
{/if}

<style>
  /* The maze, the program and the words have to fit a narrow pane together. */
  .listed {
    --maze-height: clamp(90px, 24dvh, 220px);
    --listing-height: 29dvh;
    --listing-size: 12px;
  }
  .program {
    margin-top: 4px;
  }
  @media (min-width: 900px) {
    .large {
      --maze-height: min(380px, 52dvh);
      --listing-height: min(600px, 100dvh - 100px);
      --listing-size: 16px;
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr);
      gap: 0 20px;
      font-size: 17px;
    }
    .large.listed {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
    .large .program {
      grid-area: 1 / 1 / 3;
    }
  }
  .controls {
    margin: 6px 0 8px;
  }
  span {
    font-size: 14px;
    text-align: center;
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
