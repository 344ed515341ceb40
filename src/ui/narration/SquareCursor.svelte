<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    isInside,
    middleOf,
    neighbour,
    type Direction,
    type Maze,
    type Square,
  } from '../../maze/maze';
  import type { View } from '../maze-view/view.svelte';

  interface Props {
    label: string;
    maze: Maze;
    /** Where the cursor appears. */
    start: () => Square;
    view?: View;
    describe: (square: Square) => string;
    /** Hears every key after the cursor has moved, and returns whether it used it. */
    onkey?: (event: KeyboardEvent, square: Square) => boolean;
    children: Snippet<[cursor: Square[]]>;
  }
  const { label, maze, start, view, describe, onkey, children }: Props = $props();

  let cursor = $state.raw<Square | null>(null);
  let atEdge = $state(false);
  const here = $derived(cursor && isInside(maze, cursor) ? cursor : null);

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isArrow = event.key.startsWith('Arrow');
    let square = here ?? start();
    if (isArrow) {
      const next = neighbour(square, event.key.slice('Arrow'.length).toLowerCase() as Direction);
      atEdge = !isInside(maze, next);
      cursor = square = atEdge ? square : next;
      view?.centreOn(middleOf(square));
    }
    if (onkey?.(event, square) || isArrow) event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label={label}
  {onkeydown}
  onfocus={({ currentTarget }) =>
    ([cursor, atEdge] = [currentTarget.matches(':focus-visible') ? start() : null, false])}
  onpointerdown={() => (cursor = null)}
  onblur={() => (cursor = null)}
>
  {@render children(here ? [here] : [])}
  <p class="fine-print" aria-live="polite" aria-atomic="true">
    {here && `${atEdge ? 'The edge. ' : ''}${describe(here)}`}
  </p>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: var(--least-height, 0);
    border-radius: 7px;
    outline-offset: -2px;
  }
  p {
    position: absolute;
    right: 6px;
    bottom: 2px;
    background: var(--panel);
  }
</style>
