<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { preferences } from '../../browser/web-storage';
  import { tallyOf } from '../../engine/moves';
  import { formatCount, plural } from '../../program/problem';
  import IconButton from '../IconButton.svelte';
  import { NORMAL_MOVE_MS, type Playback } from './playback.svelte';

  const { playback }: { playback: Playback } = $props();

  const SPEEDS: [string, number][] = [
    ['Slow', NORMAL_MOVE_MS * 2],
    ['Normal', NORMAL_MOVE_MS],
    ['Fast', NORMAL_MOVE_MS / 4],
    ['Faster', NORMAL_MOVE_MS / 20],
    ['Blur', NORMAL_MOVE_MS / 250],
    ['Instant', 0],
  ];
  let speed = $state(SPEEDS.find(([name]) => name === preferences.get('speed'))?.[0] ?? 'Normal');
  $effect(() => {
    playback.moveMs = SPEEDS.find(([name]) => name === speed)![1];
  });

  const byStatements = $derived(playback.statementTime > 0);
  const total = $derived(byStatements ? playback.recording.steps : playback.beats.length);
  const at = $derived(byStatements ? playback.statement : playback.beat);
  const atEnd = $derived(playback.atEnd && at === total);
  const seek = (to: number, animate = false): void =>
    byStatements ? playback.seekStatement(to, animate) : playback.seekBeat(to, animate);

  const ticks = $derived(playback.recording.moves.length);
  const all = $derived(tallyOf(playback.recording.moves));
  /** Where Dory also acts on the spot, a count of moves would stand still for most of the run. */
  const countsActions = $derived(all.moves + all.bumps + all.waits < ticks);
  const tally = $derived(playback.scene.tally);
  const position = $derived(
    byStatements
      ? `Step ${formatCount(at)} of ${formatCount(total)}`
      : countsActions
        ? `Action ${formatCount(playback.scene.world.tick)} of ${formatCount(ticks)}`
        : `Move ${formatCount(tally.moves)} of ${formatCount(all.moves)}`,
  );
  const counts = $derived(
    [
      countsActions && plural(tally.moves, 'move'),
      tally.bumps > 0 && plural(tally.bumps, 'bump'),
      tally.waits > 0 && plural(tally.waits, 'wait'),
    ]
      .filter(Boolean)
      .join(', '),
  );

  function togglePlay(): void {
    if (playback.playing) return playback.pause();
    if (atEnd) playback.seekEvents(0);
    playback.play();
  }
</script>

<div class="bar">
  <IconButton label="Step back" icon={StepBack} disabled={at === 0} onclick={() => seek(at - 1)} />
  <IconButton
    label={playback.playing ? 'Pause' : 'Play'}
    icon={playback.playing ? Pause : Play}
    disabled={playback.recording.steps === 0}
    onclick={togglePlay}
  />
  <IconButton
    label="Step forward"
    icon={StepForward}
    disabled={atEnd}
    onclick={() => seek(at + 1, true)}
  />
  <input
    type="range"
    aria-label="Timeline"
    aria-valuetext={counts ? `${position}, ${counts}` : position}
    max={total}
    value={at}
    disabled={total === 0}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
  <span class="note">{position} <small class="fine-print">{counts}</small></span>
  <select
    class="field"
    aria-label="Speed"
    title="Speed"
    bind:value={speed}
    onchange={(event) => preferences.set('speed', event.currentTarget.value)}
  >
    {#each SPEEDS as [name] (name)}<option value={name}>{name}</option>{/each}
  </select>
</div>

<style>
  .bar {
    gap: 2px;
    border-top: 1px solid var(--border);
  }
  input {
    flex: 1;
    width: 50px;
    accent-color: var(--accent);
  }
  span {
    min-width: 92px;
    padding: 0 4px;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  small {
    display: block;
  }
</style>
