<script lang="ts">
  import { sightAt } from '../../engine/world';
  import {
    describeSquare,
    isInside,
    neighbour,
    sameSquare,
    type Direction,
    type Square,
  } from '../../maze/maze';
  import { paint, type Brush } from '../../maze/paint';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import type { View } from '../maze-view/view.svelte';
  import { BRUSHES } from './Brushes.svelte';
  import type { MazeDraft } from './maze-draft.svelte';
  import { Stroke } from './stroke';

  /** With no brush, dragging moves the view. */
  const { draft, brush, view }: { draft: MazeDraft; brush: Brush | null; view: View } = $props();

  let cursor = $state.raw<Square | null>(null);
  const here = $derived(cursor && isInside(draft.maze, cursor) ? cursor : null);
  const spoken = $derived(
    here &&
      `${describeSquare(here)}: ${sameSquare(here, draft.maze.dory) ? 'Dory' : sightAt(draft.maze, here)}`,
  );

  function press(square: Square): (to: Square) => void {
    const stroke = new Stroke(draft.maze, square, brush!);
    cursor = null;
    draft.setMaze(stroke.maze, stroke);
    return (to) => draft.setMaze(stroke.moveTo(to), stroke);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const { maze } = draft;
    const from = here ?? maze.dory;
    const named = BRUSHES.find((each) => each.key === key.toUpperCase())?.name;
    if (key.startsWith('Arrow')) {
      const to = neighbour(from, key.slice('Arrow'.length).toLowerCase() as Direction);
      cursor = isInside(maze, to) ? to : from;
      if (shiftKey && brush) draft.setMaze(paint(maze, cursor, brush));
      view.centreOn(cursor);
    } else if (key === ' ' || key === 'Enter') {
      if (brush) draft.setMaze(new Stroke(maze, from, brush).maze);
    } else if (named || key === 'Delete' || key === 'Backspace') {
      draft.setMaze(paint(maze, from, named ?? 'water'));
    } else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label="Drawing. Arrow keys move, and Space paints."
  {onkeydown}
  onblur={() => (cursor = null)}
>
  <StillMaze
    maze={draft.maze}
    name="The maze"
    {view}
    flagged={here ? [here] : []}
    onpress={brush ? press : undefined}
  />
  <p aria-live="polite">{spoken}</p>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 220px;
    border-radius: 7px;
    outline-offset: -2px;
  }
  p {
    position: absolute;
    right: 8px;
    top: 0;
    margin: 0;
    color: var(--muted);
    font-size: 12px;
  }
</style>
