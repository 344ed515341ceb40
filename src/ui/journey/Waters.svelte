<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Place } from './places';

  /** A band of the sea, with its scenery at both sides. */
  const { place, children }: { place: Place; children: Snippet } = $props();
</script>

<section
  class={{ deep: place.isDeep }}
  style:--light-water={place.water[0]}
  style:--dark-water={place.water[1]}
>
  <svg class="wave" viewBox="0 0 120 10" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 11V5Q10-3 20 4T40 5T60 4T80 6T100 4T120 5V11z" />
  </svg>
  {#each ['left', 'right'] as side (side)}
    <svg class="scenery {side}" viewBox="0 0 200 160" aria-hidden="true">
      <path d={place.solid} fill={place.color} />
      <path class="lines" d={place.lines} stroke={place.accent} />
    </svg>
  {/each}
  <div>{@render children()}</div>
</section>

<style>
  section {
    --water: var(--light-water);
    --ink: #0d2b45;
    position: relative;
    padding: 14px var(--shore) 50px;
    background: var(--water);
    color: var(--ink);
  }
  .deep {
    --ink: #f2f8ff;
  }
  :global([data-theme='dark']) section {
    --water: var(--dark-water);
    --ink: #e8f2fa;
  }
  div {
    position: relative;
    z-index: 2;
  }
  div :global(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  svg {
    position: absolute;
  }
  .wave {
    top: -21px;
    left: 0;
    width: 100%;
    height: 22px;
    fill: var(--water);
  }
  .scenery {
    bottom: 6px;
    width: clamp(96px, var(--shore) + 20px, 260px);
  }
  :global([data-theme='dark']) .scenery {
    opacity: 0.65;
  }
  section:last-of-type .scenery {
    bottom: 0;
  }
  .left {
    left: 0;
  }
  .right {
    right: 0;
    scale: -0.8 0.8;
    transform-origin: bottom;
    translate: 10%;
  }
  .lines {
    fill: none;
    stroke-width: 9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (max-width: 639px) {
    section {
      padding-bottom: 84px;
    }
    .left {
      display: none;
    }
    .right {
      width: 130px;
    }
  }
</style>
