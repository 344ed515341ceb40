<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { describeSquare, isInside, sameSquare, type Square } from '../../maze/maze';
  import type { AbilityName } from '../../program/abilities';
  import {
    describeCast,
    describeDiffering,
    describeTarget,
    describeThings,
  } from '../narration/summary';
  import { theme } from '../theme.svelte';
  import { pointUnder, type Frame } from './camera';
  import { extrasOf } from './extras';
  import { PALETTES } from './palette';
  import type { Playback } from './playback.svelte';
  import { poseOf } from './pose';
  import { ScenePainter } from './scene-painter';
  import { spritesLoaded } from './sprites';
  import { View } from './view.svelte';

  interface Props {
    playback: Playback;
    name: string;
    view?: View;
    expected?: Square[];
    flagged?: Square[];
    /** Squares to mark as not what a target has. */
    differing?: Square[];
    /** Where the learner expects Dory to end. It gets a flag. */
    predicted?: Square | null;
    /** Makes this the picture of a target: a goal's `match`. Dory shows only as far as she counts. */
    match?: readonly string[];
    /** The lesson's. They tell whether Dory's heading matters before she has turned. */
    abilities?: readonly AbilityName[];
    /** May return what to call for each square that the pointer is then dragged to. */
    onpress?: (square: Square) => ((to: Square) => void) | undefined;
    /** Hears of a click on a square. Unlike `onpress`, it leaves dragging to move the view. */
    onpick?: (square: Square) => void;
  }
  const {
    playback,
    name,
    view: ownView,
    expected = [],
    flagged = [],
    differing = [],
    predicted,
    match,
    abilities,
    onpress,
    onpick,
  }: Props = $props();

  const view = $derived(ownView ?? new View(playback));
  let canvas = $state<HTMLCanvasElement>();
  let spritesReady = $state(false);
  void spritesLoaded.then(() => (spritesReady = true));
  const painter = $derived(canvas && spritesReady ? new ScenePainter(canvas) : null);
  let frame: Frame | undefined;
  let dragging: { square: Square; tell: (to: Square) => void } | null = null;
  let pressedAt = { x: 0, y: 0 };
  /** In CSS pixels. A pointer that moves further between down and up was dragged. */
  const CLICK_SLACK = 8;

  const extras = $derived(extrasOf(playback.scene, abilities, match));
  $effect.pre(() => {
    view.hasFooter = extras.bag || extras.heading || !!playback.recording.game;
  });

  const things = $derived(
    match ? describeTarget(playback.maze, match) : describeThings(playback.maze),
  );
  const description = $derived(
    [
      `${name}, ${playback.maze.width} wide and ${playback.maze.height} high.`,
      !match && describeCast(playback.scene, extras),
      things,
      describeDiffering(differing),
      predicted && `Your flag is on ${describeSquare(predicted)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );

  $effect(() => {
    if (!painter || view.width === 0) return;
    const { scene } = playback;
    const progress = prefersReducedMotion.current ? 1 : playback.progress;
    const turned = poseOf(scene, progress, extras.heading);
    // A target that leaves her heading open must not suggest the one that its maze happens to have.
    const pose = match && !extras.heading ? { ...turned, flip: 1, pitch: 0 } : turned;
    frame = view.frame(pose);
    painter.paint({
      scene,
      pose,
      progress,
      frame,
      palette: PALETTES[theme.name],
      expected,
      flagged,
      differing,
      predicted,
      extras,
    });
  });

  function squareUnder({ offsetX, offsetY }: PointerEvent): Square {
    const { x, y } = pointUnder(frame!, offsetX, offsetY);
    return { row: Math.floor(y), column: Math.floor(x) };
  }

  function press(event: PointerEvent): void {
    if (!frame || event.button !== 0) return;
    canvas!.setPointerCapture(event.pointerId);
    pressedAt = { x: event.clientX, y: event.clientY };
    if (!onpress) return;
    // Following Dory while she is dragged would pull the maze from under the pointer.
    view.pan(frame, 0, 0);
    const square = squareUnder(event);
    const tell = isInside(playback.maze, square) ? onpress(square) : undefined;
    dragging = tell ? { square, tell } : null;
  }

  function release(event: PointerEvent): void {
    if (!frame || !onpick || event.button !== 0) return;
    const square = squareUnder(event);
    const moved = Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y);
    if (moved < CLICK_SLACK && isInside(playback.maze, square)) onpick(square);
  }

  function drag(event: PointerEvent): void {
    if (!frame || event.buttons !== 1) return;
    if (!onpress) return view.pan(frame, event.movementX, event.movementY);
    const square = squareUnder(event);
    if (dragging && !sameSquare(square, dragging.square)) dragging.tell((dragging.square = square));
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
    class={{ zoomed: view.isZoomed, paintable: onpress, pickable: onpick }}
    onpointerdown={press}
    onpointermove={drag}
    onpointerup={release}
    onlostpointercapture={() => (dragging = null)}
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
  .pickable {
    cursor: pointer;
  }
  .paintable {
    cursor: pointer;
    touch-action: none;
  }
</style>
