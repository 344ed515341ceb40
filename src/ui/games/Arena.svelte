<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy, onMount, type ComponentProps, type Snippet } from 'svelte';
  import IconButton from '../IconButton.svelte';
  import Board from './Board.svelte';
  import Card from './Card.svelte';
  import { everyFrame } from './clock';
  import './games.css';
  import type { LiveGame } from './live-game.svelte';
  import { touchScreen } from './touch-screen';

  interface Props extends Omit<ComponentProps<typeof Board>, 'hands' | 'size' | 'label'> {
    game: LiveGame;
    name: string;
    /** The clock, the score and the like, above the board. */
    figures: Snippet;
    footer?: Snippet;
    /** For a game that has replaced the button that opened it. */
    takesFocus?: boolean;
    onrestart: () => void;
  }
  const { game, name, figures, footer, takesFocus, onrestart, children, ...rest }: Props = $props();

  let board: Board;
  const size = $derived(game.level.maze);
  const label = $derived(
    `${name}. ${touchScreen.current ? 'Swipe to steer.' : 'Steer with the arrow keys; P pauses.'}`,
  );
  const isUnderWay = $derived(game.isRunning && game.phase !== 'growing');

  $effect(() => (game.isRunning ? everyFrame((seconds) => game.frame(seconds)) : undefined));
  $effect(() => {
    if (isUnderWay) board.takeFocus();
  });
  onMount(() => {
    if (takesFocus) board.takeFocus();
  });
  onDestroy(() => game.dispose());
</script>

<div class="panel">
  <div class="bar figures">
    <div class="row">{@render figures()}</div>
    <IconButton
      label={game.paused ? 'Play on' : 'Pause'}
      icon={game.paused ? Play : Pause}
      disabled={!game.mayPause}
      onclick={() => game.togglePause()}
    />
    <IconButton label="Restart" icon={RotateCcw} onclick={onrestart} />
  </div>
  <Board bind:this={board} hands={game} {size} {label} {...rest}>
    {#if game.paused}
      <Card title="Paused" place="bottom">
        <p>
          {touchScreen.current ? 'Tap the play button' : 'Press P'}{game.controller
            ? ''
            : ', or steer,'} to play on.
        </p>
      </Card>
    {:else if game.phase === 'loading'}
      <Card title="Running your code…"><p>The first time, the compiler has to load.</p></Card>
    {:else}
      {@render children()}
    {/if}
  </Board>
  {@render footer?.()}
  <p class="only-spoken" role="status">{game.news}</p>
</div>

<style>
  .panel {
    position: relative;
  }
  .figures {
    flex-wrap: nowrap;
    padding-left: 12px;
    border-bottom: 1px solid var(--border);
    font-variant-numeric: tabular-nums;
  }
  .figures .row {
    flex: 1;
    gap: 0 16px;
    min-width: 0;
  }
  .figures :global(b) {
    font-size: 18px;
  }
</style>
