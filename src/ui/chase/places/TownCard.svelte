<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Town } from '../../../maze/town';

  /** `children` are further buttons. */
  const { town, onplay, children }: { town: Town; onplay: () => void; children?: Snippet } =
    $props();

  const outline = $derived(
    town.roads.map((road) => `M${road.map(({ x, y }) => `${x} ${y}`).join('L')}`).join(''),
  );
</script>

<li>
  <button class="button play" aria-label="Play {town.name}" onclick={onplay}>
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
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
  }
  .play {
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
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  small {
    color: var(--muted);
    font-size: 11px;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
