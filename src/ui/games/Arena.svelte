<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy, onMount, type Snippet } from 'svelte';
  import type { Point } from '../../maze/maze';
  import type { Box } from '../../maze/streets/segments';
  import IconButton from '../IconButton.svelte';
  import { Layer } from '../maze-view/layer';
  import { spritesLoaded } from '../maze-view/sprites';
  import Card from './Card.svelte';
  import { everyFrame } from './clock';
  import { controls } from './controls';
  import './games.css';
  import type { LiveGame } from './live-game.svelte';
  import { slideTo, stageFor } from './stage';
  import { touchScreen } from './touch-screen';

  interface Props {
    game: LiveGame;
    name: string;
    /** What a small screen closes in on, or null to show everything. */
    focus: Point | null;
    /** Each layer is painted again when any state that its function reads changes. */
    layers: ((layer: Layer) => void)[];
    backdrop?: Snippet<[Box]>;
    /** The clock, the score and the like, above the board. */
    figures: Snippet;
    /** Cards, which lie over the game, or beside it on a small screen. */
    children: Snippet;
    footer?: Snippet;
    /** For a game that has replaced the button that opened it. */
    takesFocus?: boolean;
  }
  const { game, name, focus, layers, backdrop, figures, children, footer, takesFocus }: Props =
    $props();

  let element: HTMLElement;
  const board = $state({ width: 0, height: 0 });
  let spritesReady = $state(false);
  void spritesLoaded.then(() => (spritesReady = true));

  const size = $derived(game.level.maze);
  const mayCloseIn = $derived(focus !== null);
  const stage = $derived(stageFor(size, board, mayCloseIn));
  const slide = $derived(focus ? slideTo(stage, board, focus) : { x: 0, y: 0 });
  const label = $derived(
    `${name}. ${touchScreen.current ? 'Swipe to steer.' : 'Steer with the arrow keys; P pauses.'}`,
  );

  $effect(() => (game.isRunning ? everyFrame((seconds) => game.frame(seconds)) : undefined));
  $effect(() => {
    if (game.isUnderWay) takeFocus();
  });
  onMount(() => {
    if (takesFocus) takeFocus();
  });
  onDestroy(() => game.dispose());

  /** Takes the keys from whatever field had them, and shows the game where the page scrolls. */
  function takeFocus(): void {
    element.focus({ preventScroll: true });
    element.parentElement!.scrollIntoView({ block: 'nearest' });
  }

  /** Enter on the board presses the main button of the card that lies on it. */
  function goOn({ key, target }: KeyboardEvent): void {
    if (key !== 'Enter' || target !== element) return;
    element.querySelector<HTMLElement>('.button.primary')?.click();
  }

  function paintOn(canvas: HTMLCanvasElement, paint: (layer: Layer) => void): void {
    const layer = new Layer(canvas);
    // A stage can be far larger than the screen, so it gets at most twice the pixels.
    $effect(() => paint(layer.clear(stage, Math.min(devicePixelRatio, 2))));
  }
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
    <IconButton label="Restart" icon={RotateCcw} onclick={() => game.restart()} />
  </div>
  <!-- The role makes a screen reader pass the arrow keys on. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="board"
    role="application"
    aria-label={label}
    tabindex="0"
    onkeydown={goOn}
    onclickcapture={() => element.focus({ preventScroll: true })}
    bind:this={element}
    {@attach controls(game)}
  >
    <div class="view" bind:clientWidth={board.width} bind:clientHeight={board.height}>
      {#if board.width > 0 && spritesReady}
        <div
          class="stage"
          style:width="{stage.width}px"
          style:height="{stage.height}px"
          style:translate="{slide.x}px {slide.y}px"
        >
          {@render backdrop?.({
            left: stage.left,
            top: stage.top,
            width: size.width * stage.side,
            height: size.height * stage.side,
          })}
          {#each layers as paint (paint)}
            <canvas {@attach (canvas) => paintOn(canvas, paint)}></canvas>
          {/each}
        </div>
      {/if}
    </div>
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
  </div>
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
  .board {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 'view' minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: clip;
    outline-offset: -2px;
    background: var(--sunken);
    touch-action: none;
    user-select: none;
  }
  /* A card would hide the swimmers here. It has a place of its own, and the view keeps its size. */
  @media (max-width: 899px) {
    .board {
      flex: none;
      grid-template: 'view' max(240px, min(100dvh - 310px, 115vw)) 'card' auto / minmax(0, 1fr);
    }
  }
  @media (max-height: 459px) and (orientation: landscape) {
    .board {
      flex: none;
      grid-template: 'view card' max(240px, 100dvh - 130px) / minmax(0, 1fr) 230px;
    }
  }
  .view {
    position: relative;
    grid-area: view;
    overflow: clip;
  }
  .stage,
  canvas {
    position: absolute;
    top: 0;
    left: 0;
  }
  canvas {
    width: 100%;
    height: 100%;
  }
</style>
