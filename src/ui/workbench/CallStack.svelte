<script lang="ts">
  import type { Frame } from '../../program/inspect';
  import { formatCount } from '../../program/problem';

  interface Props {
    frames: Frame[];
    selected: number;
    onpick: (depth: number) => void;
  }
  const { frames, selected, onpick }: Props = $props();

  const ROW_PX = 24;
  /** Only the rows in view are in the page, and this many either side, for Tab to go on to. */
  const SPARE_ROWS = 20;

  let list: HTMLElement;
  let scrolled = $state(0);
  let height = $state(0);
  const first = $derived(Math.max(0, Math.floor(scrolled / ROW_PX) - SPARE_ROWS));
  const rows = $derived(frames.slice(first, first + Math.ceil(height / ROW_PX) + 2 * SPARE_ROWS));

  // At a new moment the innermost call is picked, and it has to be in view.
  $effect(() => {
    if (frames && selected === 0) list.scrollTop = scrolled = 0;
  });
</script>

<div
  class="list"
  bind:this={list}
  bind:clientHeight={height}
  onscroll={() => (scrolled = list.scrollTop)}
>
  <h2 class="caption">Call stack{frames.length > 3 ? ` (${formatCount(frames.length)})` : ''}</h2>
  <div style:height="{frames.length * ROW_PX}px" style:padding-top="{first * ROW_PX}px">
    {#each rows as { site, depth }, at (depth)}
      <button
        class="lined-up"
        style:height="{ROW_PX}px"
        aria-pressed={first + at === selected}
        title="{site.owner}, in {site.file}, line {site.line}"
        onclick={() => onpick(depth)}
      >
        <span translate="no">{site.owner}</span> <small>line {site.line}</small>
      </button>
    {/each}
  </div>
</div>

<style>
  .list {
    padding: 0 10px 8px 4px;
    overflow: auto;
    overflow-anchor: none;
  }
  button {
    gap: 4px;
    width: 100%;
    padding: 0 4px;
    border-radius: 4px;
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  [aria-pressed='true'] {
    background: var(--accent-wash);
    font-weight: 700;
  }
</style>
