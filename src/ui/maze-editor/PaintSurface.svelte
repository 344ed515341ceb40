<script lang="ts">
  import { describeSquare, middleOf, sameSquare } from '../../maze/maze';
  import type { Point, Square } from '../../maze/maze';
  import { pointUnder } from '../maze-view/camera';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import type { View } from '../maze-view/view.svelte';
  import { nameOfSquare } from '../narration/narrate';
  import SquareCursor from '../narration/SquareCursor.svelte';
  import { BRUSHES } from './Brushes.svelte';
  import { DrawingKeys } from './drawing-keys';
  import type { MazeDraft } from './maze-draft.svelte';
  import { BrushStroke } from './stroke';
  import { isSquareBrush, SquareStroke, WallStroke } from './thing-strokes';
  import type { BrushLoad, EditorBrush } from './thing-strokes';

  interface Props {
    draft: MazeDraft;
    /** With no brush, dragging moves the view. */
    brush: EditorBrush | null;
    load: BrushLoad;
    view: View;
  }
  const { draft, brush, load, view }: Props = $props();
  const { maze } = $derived(draft);
  const keys = new DrawingKeys(BRUSHES);
  let walling: WallStroke | null = null;

  function describe(square: Square): string {
    const name = nameOfSquare(maze, square);
    const dory = maze.facing ? `Dory, facing ${maze.facing}` : 'Dory';
    const all = sameSquare(square, maze.dory) ? dory + `, ${name}`.replace(', water', '') : name;
    return `${describeSquare(square)}: ${all}`;
  }

  function press(square: Square): ((to: Square) => void) | undefined {
    if (!brush || brush === 'thinWall') return undefined;
    const stroke = isSquareBrush(brush)
      ? new SquareStroke(maze, square, brush, load)
      : new BrushStroke(maze, square, brush);
    draft.setMaze(stroke.maze, stroke);
    return (to) => draft.setMaze(stroke.moveTo(to), stroke);
  }

  /** The canvas reports only squares, and a thin wall needs the place within one. */
  function pointOf({ offsetX, offsetY }: PointerEvent): Point {
    return pointUnder(view.frame(middleOf(maze.dory)), offsetX, offsetY);
  }

  function startWall(event: PointerEvent): void {
    walling =
      brush === 'thinWall' && event.button === 0 ? new WallStroke(maze, pointOf(event)) : null;
    if (walling) draft.setMaze(walling.maze, walling);
  }

  function dragWall(event: PointerEvent): void {
    if (walling) draft.setMaze(walling.moveTo(pointOf(event)), walling);
  }

  function onkey({ key, shiftKey }: KeyboardEvent, square: Square): boolean {
    const changed = keys.press(maze, { key, shiftKey, square }, brush, load);
    if (changed) draft.setMaze(changed);
    return changed !== null;
  }
</script>

<SquareCursor
  label="Drawing. Arrow keys move, and Space paints."
  {maze}
  start={() => maze.dory}
  {view}
  {describe}
  {onkey}
  --least-height="220px"
>
  {#snippet children(cursor)}
    <div
      role="presentation"
      onpointerdown={startWall}
      onpointermove={dragWall}
      onlostpointercapture={() => (walling = null)}
    >
      <StillMaze
        {maze}
        name="The maze"
        {view}
        flagged={cursor}
        onpress={brush ? press : undefined}
      />
    </div>
  {/snippet}
</SquareCursor>

<style>
  div {
    display: contents;
  }
</style>
