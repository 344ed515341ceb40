<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { describeSquare, isInside, sameSquare, type Square } from '../../maze/maze';
  import { theme } from '../theme.svelte';
  import { placeAt, type Frame } from './camera';
  import { Painter } from './painter';
  import { PALETTES } from './palette';
  import type { Playback } from './playback.svelte';
  import { poseOf } from './pose';
  import { spritesLoaded } from './sprites';
  import { View } from './view.svelte';

  interface Props {
    playback: Playback;
    name: string;
    view?: View;
    expected?: Square[];
    flagged?: Square[];
    onpick?: (square: Square) => void;
  }
  const { playback, name, view: ownView, expected = [], flagged = [], onpick }: Props = $props();

  const view = $derived(ownView ?? new View(playback));
  let canvas = $state<HTMLCanvasElement>();
  let spritesReady = $state(false);
  void spritesLoaded.then(() => (spritesReady = true));
  const painter = $derived(canvas && spritesReady ? new Painter(canvas) : null);
  let frame: Frame | undefined;
  let dragged = 0;

  const description = $derived.by(() => {
    const { maze, dory } = playback.scene;
    const nemo = maze.nemo ? ` Nemo is at ${describeSquare(maze.nemo)}.` : '';
    const whereabouts = `Dory is at ${describeSquare(dory)}${sameSquare(dory, maze.nemo) ? ', with Nemo.' : `.${nemo}`}`;
    return `${name}, ${maze.width} wide and ${maze.height} high. ${whereabouts}`;
  });

  $effect(() => {
    if (!painter || view.width === 0) return;
    const { scene } = playback;
    const progress = prefersReducedMotion.current ? 1 : playback.progress;
    const pose = poseOf(scene, progress);
    frame = view.frame(pose);
    painter.paint({
      scene,
      pose,
      progress,
      frame,
      palette: PALETTES[theme.name],
      expected,
      flagged,
    });
  });

  function drag(event: PointerEvent): void {
    if (event.buttons !== 1 || !frame) return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    view.pan(frame, event.movementX, event.movementY);
  }

  function pick(event: PointerEvent): void {
    if (!frame || dragged > 6) return;
    const { row, column } = placeAt(frame, event.offsetX, event.offsetY);
    const square = { row: Math.round(row), column: Math.round(column) };
    if (isInside(playback.maze, square)) onpick?.(square);
  }
</script>

<div
  role="img"
  aria-label={description}
  bind:clientWidth={view.width}
  bind:clientHeight={view.height}
>
  <canvas
    bind:this={canvas}
    class={{ zoomed: view.isZoomed, paintable: onpick }}
    onpointerdown={() => (dragged = 0)}
    onpointermove={drag}
    onpointerup={pick}
  ></canvas>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .zoomed {
    cursor: grab;
    touch-action: none;
  }
  .paintable {
    cursor: pointer;
  }
</style>
