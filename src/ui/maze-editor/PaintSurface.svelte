<script lang="ts">
  import { describeSquare, sameSquare, type Square } from '../../maze/maze';
  import { paint, type Brush } from '../../maze/paint';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import type { View } from '../maze-view/view.svelte';
  import { nameOfSquare } from '../narration/narrate';
  import SquareCursor from '../narration/SquareCursor.svelte';
  import { BRUSHES } from './Brushes.svelte';
  import type { MazeDraft } from './maze-draft.svelte';
  import { BrushStroke } from './stroke';

  /** With no brush, dragging moves the view. */
  const { draft, brush, view }: { draft: MazeDraft; brush: Brush | null; view: View } = $props();
  const { maze } = $derived(draft);

  function describe(square: Square): string {
    return `${describeSquare(square)}: ${sameSquare(square, maze.dory) ? 'Dory' : nameOfSquare(maze, square)}`;
  }

  function press(square: Square): (to: Square) => void {
    const stroke = new BrushStroke(maze, square, brush!);
    draft.setMaze(stroke.maze, stroke);
    return (to) => draft.setMaze(stroke.moveTo(to), stroke);
  }

  function onkey({ key, shiftKey }: KeyboardEvent, square: Square): boolean {
    const named = BRUSHES.find((each) => each.key === key.toUpperCase())?.name;
    if (named) draft.setMaze(paint(maze, square, named));
    else if (key === 'Delete' || key === 'Backspace') draft.setMaze(paint(maze, square, 'water'));
    else if (brush && shiftKey && key.startsWith('Arrow'))
      draft.setMaze(paint(maze, square, brush));
    else if (brush && (key === ' ' || key === 'Enter')) press(square);
    else return false;
    return true;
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
    <StillMaze {maze} name="The maze" {view} flagged={cursor} onpress={brush ? press : undefined} />
  {/snippet}
</SquareCursor>
