<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Playback } from '../maze-view/playback.svelte';

  /** They rise once, over the nearest positioned box. `playback` has the learner's speed. */
  const { playback }: { playback: Playback } = $props();

  const COLORS = ['#4cb5f5', '#ffd84a', '#f58acb', '#5ad19a', '#f58a5e'];
</script>

{#if playback.moveMs > 0 && !prefersReducedMotion.current}
  <div aria-hidden="true">
    {#each { length: 22 }, index (index)}
      <i
        style:left="{(index * 37) % 96}%"
        style:width="{10 + ((index * 7) % 19)}px"
        style:color={COLORS[index % COLORS.length]}
        style:animation-delay="{(index * 130) % 900}ms"
      ></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 100%;
    aspect-ratio: 1;
    border: 2px solid;
    border-radius: 50%;
    background: radial-gradient(circle at 32% 30%, #fff 12%, transparent 18%)
      color-mix(in srgb, currentColor 35%, transparent);
    animation: rise 1.9s ease-in;
  }
  @keyframes rise {
    70% {
      opacity: 1;
    }
    to {
      translate: 14px -100cqh;
      opacity: 0;
    }
  }
</style>
