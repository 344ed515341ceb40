<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '../../maze/town';
  import { spritesLoaded } from '../maze-view/sprites';
  import { controls, type Hands } from './controls';
  import { Layer } from './layer';
  import { slideTo, stageFor, type Box, type Size } from './stage';

  interface Props {
    /** In squares. */
    size: Size;
    label: string;
    hands: Hands;
    /** What a small screen closes in on, or null to show everything. */
    focus: Point | null;
    /** Each layer is painted again when any state that its function reads changes. */
    layers: ((layer: Layer) => void)[];
    backdrop?: Snippet<[Box]>;
    /** Cards that lie over the game. */
    children: Snippet;
  }
  const { size, label, hands, focus, layers, backdrop, children }: Props = $props();

  let element: HTMLElement;
  const board = $state({ width: 0, height: 0 });
  let spritesReady = $state(false);
  void spritesLoaded.then(() => (spritesReady = true));

  const mayCloseIn = $derived(focus !== null);
  const stage = $derived(stageFor(size, board, mayCloseIn));
  const slide = $derived(focus ? slideTo(stage, board, focus) : { x: 0, y: 0 });

  /** Takes the keys from whatever field had them, and shows the game where the page scrolls. */
  export function takeFocus(): void {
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
    $effect(() => paint(layer.clear(stage)));
  }
</script>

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
  bind:clientWidth={board.width}
  bind:clientHeight={board.height}
  {@attach controls(hands)}
>
  {#if board.width > 0 && spritesReady}
    <div
      class="stage"
      style:width="{stage.width}px"
      style:height="{stage.height}px"
      style:translate="{slide.x}px {slide.y}px"
    >
      {@render backdrop?.(stage.grid)}
      {#each layers as paint (paint)}
        <canvas {@attach (canvas) => paintOn(canvas, paint)}></canvas>
      {/each}
    </div>
  {/if}
  {@render children()}
</div>

<style>
  .board {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    outline-offset: -2px;
    background: var(--sunken);
    touch-action: none;
    user-select: none;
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
