<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveMap } from '../../../browser/maplibre';
  import type { Box } from '../../../maze/streets/segments';
  import type { Bounds } from '../../../maze/town';

  /** `box` is where `bounds` must lie, in the pixels of the element that this fills. */
  const { map, bounds, box }: { map: LiveMap; bounds: Bounds; box: Box } = $props();
  let element: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  $effect(() => {
    const pixels = { ...box };
    if (width > 0 && height > 0) untrack(() => map.showBehind(element, bounds, pixels));
  });
</script>

<div bind:this={element} bind:clientWidth={width} bind:clientHeight={height}></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
