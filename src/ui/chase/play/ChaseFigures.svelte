<script lang="ts">
  import { LIVES, difficultyOf } from '../../../engine/difficulty';
  import { formatCount } from '../../../program/problem';
  import { ART } from '../../maze-view/sprites';
  import type { LiveChase } from './live-chase.svelte';
  import { livesLeft, MODES } from './words';

  const { game }: { game: LiveChase } = $props();

  const { lives, pearlsLeft } = $derived(game.world);
  const { mode, modeLeft } = $derived(game.hunt);
</script>

<span class="score">Score <b>{formatCount(game.total)}</b></span>
<span class="lives" role="img" aria-label={livesLeft(lives)}>
  {#each { length: LIVES }, life (life)}
    {#if life < lives}<img src={ART.dory} alt="" />{:else}<span>×</span>{/if}
  {/each}
</span>
<span>Level <b>{game.levelNumber}</b></span>
<span class="pearls">Pearls left <b>{pearlsLeft}</b></span>
<span class={['mode', mode]}>
  {MODES[mode].sign}
  {MODES[mode].name}
  <i style:scale="{modeLeft / difficultyOf(game.levelNumber)[mode]} 1"></i>
</span>

<style>
  /* Fixed widths keep the line from wrapping anew, and the board from jumping, as figures grow. */
  .score {
    min-width: 116px;
  }
  .pearls {
    min-width: 122px;
  }
  .lives {
    display: flex;
    color: var(--muted);
    text-align: center;
  }
  .lives > * {
    width: 24px;
    height: 24px;
  }
  .mode {
    position: relative;
    width: 112px;
    padding: 1px 0 3px;
    overflow: hidden;
    border-radius: 6px;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 14px;
    font-weight: 700;
    text-align: center;
  }
  .chase {
    background: var(--bad-wash);
    color: var(--bad);
  }
  .flee {
    background: var(--good-wash);
    color: var(--good);
  }
  i {
    position: absolute;
    inset: auto 0 0;
    border-top: 3px solid;
    transform-origin: left;
  }
  @media (max-width: 640px) {
    span {
      font-size: 13px;
    }
    .score {
      min-width: 104px;
    }
  }
</style>
