<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Town } from '../../../maze/town';

  interface Props {
    town: Town;
    onplay: () => void;
    /** For a deleted town. Its card keeps its size, so that no other slides under the pointer. */
    onundo?: () => void;
    /** Further buttons. */
    children?: Snippet;
  }
  const { town, onplay, onundo, children }: Props = $props();
  let button: HTMLElement;

  export function focus(): void {
    button.focus({ preventScroll: true });
  }

  const outline = $derived(
    town.roads.map((road) => `M${road.map(({ x, y }) => `${x} ${y}`).join('L')}`).join(''),
  );
</script>

<li class={['lined-up', { deleted: onundo }]}>
  <button
    class="button play"
    aria-label="{onundo ? 'Undo deleting' : 'Play'} {town.name}"
    onclick={onundo ?? onplay}
    bind:this={button}
  >
    {#if onundo}<span class="undo">Deleted <b>Undo</b></span>{/if}
    <svg viewBox="0 0 {town.maze.width} {town.maze.height}" aria-hidden="true">
      <path d={outline} />
    </svg>
    {town.name}
  </button>
  {#if town.attribution}<small>{town.attribution}</small>{/if}
  {#if children}<div>{@render children()}</div>{/if}
</li>

<style>
  li {
    flex-direction: column;
    min-width: 0;
  }
  .play {
    position: relative;
    flex-direction: column;
    gap: 2px;
    width: 100%;
    padding: 8px 8px 4px;
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
  .play svg {
    width: 100%;
    height: 96px;
  }
  .deleted .play {
    border-style: dashed;
    background: none;
  }
  .deleted svg {
    opacity: 0.12;
  }
  .deleted div {
    visibility: hidden;
  }
  .undo {
    position: absolute;
    top: 32px;
    display: grid;
  }
  b {
    color: var(--accent);
    font-size: 17px;
    text-decoration: underline;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  small {
    font-size: 11px;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
