<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import IconButton from '../IconButton.svelte';
  import { scrollable } from '../scrollable';
  import { arrivals } from '../sharing/arrivals.svelte';
  import Bubbles from './Bubbles.svelte';
  import MazePicker from './MazePicker.svelte';
  import { bestColumns, callsOnParade, mazesOnParade, type CheckedRun } from './parade';
  import ParadeMaze from './ParadeMaze.svelte';
  import type { Session } from './session.svelte';

  /** A pass: the program at work in several of its mazes at once, or with its calls. */
  const props: { session: Session; runs: CheckedRun[]; onclose: () => void } = $props();
  const { session, runs, onclose } = untrack(() => props);
  const { playback, shelf, workspace } = session;
  const { lesson, abilities, mazeFile } = workspace.activity;

  const PLAY_MS = 3500;
  const isStill = playback.moveMs === 0 || prefersReducedMotion.current;
  const mazes = mazesOnParade(lesson!, runs);
  const calls = callsOnParade(lesson!, runs);
  const shapes = mazes.map(({ setting: { maze } }) => maze.width / maze.height);
  const shape = shapes.toSorted((a, b) => a - b)[shapes.length >> 1] ?? 1;
  let [width, height] = $state([0, 0]);

  // The debugger's steps and an opened maze both need the maze pane.
  const { step, events } = playback;
  $effect(() => {
    if (playback.step !== step || playback.events !== events || arrivals.maze) untrack(onclose);
  });
</script>

<section
  class={['panel', { isStill, hasMazes: mazes.length > 0 }]}
  aria-label="Your pass"
  {@attach (self) => self.scrollIntoView({ block: 'nearest' })}
>
  <div class="bar">
    <h2 class="spacer">{mazeFile ? 'Your maze beats the program!' : 'Your program works!'}</h2>
    {#if shelf.choices.length > 1}<div class="lined-up picker"><MazePicker {session} /></div>{/if}
    <IconButton label="Close this view" icon={X} onclick={onclose} />
  </div>
  {#if mazes.length > 0}
    <ul
      class="mazes"
      style:--columns={bestColumns(mazes.length, shape, { width, height })}
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      {#each mazes as run (run)}
        <ParadeMaze
          {run}
          {abilities}
          label={mazeFile ? 'Your maze' : 'A hidden maze'}
          playMs={isStill ? 0 : PLAY_MS}
        />
      {/each}
    </ul>
  {/if}
  {#if calls.length > 0}
    <ul class="calls" {@attach scrollable}>
      {#each calls as { name, trace }, index (name)}
        <li style:animation-delay="{index * 180}ms">
          <b aria-hidden="true">✓</b>
          <code translate="no">
            {name} <span>→ {trace.output.trim() || trace.returned?.shown}</span>
          </code>
        </li>
      {/each}
    </ul>
  {/if}
  <Bubbles {playback} />
</section>

<style>
  section {
    position: relative;
    border-color: var(--good);
    background: var(--good-wash);
  }
  h2 {
    padding-left: 4px;
    color: var(--good);
    font-size: 17px;
    white-space: nowrap;
  }
  .picker {
    flex: 0 1 150px;
    min-width: 0;
  }
  ul {
    display: grid;
    gap: 6px;
    min-height: 0;
    padding: 0 8px 8px;
    list-style: none;
  }
  .mazes {
    flex: 2 1 0;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .calls {
    flex: 1 1 auto;
    align-content: start;
    overflow: auto;
  }
  .hasMazes .calls {
    flex-basis: 0;
  }
  .calls li {
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 8px 10px;
    border: 1px solid var(--good);
    border-radius: 8px;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  section:not(.isStill) .calls li {
    animation: arrive 0.35s backwards;
  }
  b,
  code span {
    color: var(--good);
    font-weight: 700;
    white-space: pre-wrap;
  }
  @keyframes arrive {
    from {
      translate: 0 10px;
      opacity: 0;
    }
  }
  @media (max-width: 899px), (max-height: 459px) {
    .hasMazes {
      height: min(130vw, 560px);
    }
  }
</style>
