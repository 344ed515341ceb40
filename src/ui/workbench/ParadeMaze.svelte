<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { printedIn } from '../../course/check-prediction';
  import type { AbilityName } from '../../program/abilities';
  import MazeCanvas from '../maze-view/MazeCanvas.svelte';
  import { Playback } from '../maze-view/playback.svelte';
  import { outputLengths } from './console-text';
  import type { ParadeRun } from './parade';

  interface Props {
    run: ParadeRun;
    /** What to call a maze that has no name. */
    label: string;
    abilities: AbilityName[];
    /** About how long the run takes. With 0 it shows only its end. */
    playMs: number;
  }
  const props: Props = $props();
  const { run, label, abilities, playMs } = untrack(() => props);
  const { name, setting, trace } = run;

  const SLOWEST_MOVE_MS = 260;
  const MOST_LINES = 12;

  const playback = new Playback(setting.maze);
  playback.load(setting.maze, trace);
  playback.moveMs = Math.min(SLOWEST_MOVE_MS, playMs / Math.max(1, playback.beats.length));
  playback.play();
  onDestroy(() => playback.dispose());

  const lengths = outputLengths(trace);
  const prints = printedIn(trace).length > 0;
  const length = $derived(lengths[playback.events]);
  const lines = $derived(trace.output.slice(0, length).trimEnd().split('\n').slice(-MOST_LINES));
</script>

<li class={{ done: !playback.playing }}>
  <p class="spread fine-print">
    <span translate={name ? 'no' : undefined}>{name ?? label}</span><b aria-hidden="true">✓</b>
  </p>
  {#if setting.maze.tiles.length > 1}<MazeCanvas {playback} {abilities} name={name ?? label} />{/if}
  {#if prints}<div class="output"><pre translate="no">{lines.join('\n')}</pre></div>{/if}
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--panel);
  }
  p {
    padding: 3px 4px 0 8px;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    flex: 0 0 18px;
    border-radius: 50%;
    background: var(--good);
    color: var(--panel);
    text-align: center;
    scale: 0;
  }
  .done {
    border-color: var(--good);
  }
  .done b {
    scale: 1;
  }
  @media (prefers-reduced-motion: no-preference) {
    b {
      transition: scale 0.35s cubic-bezier(0.3, 2.2, 0.6, 1);
    }
  }
  /* Where the lines do not fit, the last ones show. */
  .output {
    display: flex;
    flex: 0 0 30%;
    flex-direction: column-reverse;
    min-height: 0;
    overflow: hidden;
    background: var(--sunken);
  }
  p + .output {
    flex-grow: 1;
  }
  pre {
    margin-bottom: auto;
    padding: 2px 8px;
    line-height: 1.35;
  }
</style>
