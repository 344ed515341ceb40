<script lang="ts" module>
  import type { Brush } from '../../maze/paint';
  import { ART } from '../maze-view/sprites';

  /** With the key that paints each, which is its character in a maze file. */
  export const BRUSHES: { name: Brush; label: string; key: string; src?: string }[] = [
    { name: 'wall', label: 'Paint coral', key: '#', src: ART.coral },
    { name: 'shark', label: 'Paint sharks', key: 'S', src: ART.shark },
    { name: 'jellyfish', label: 'Paint jellyfish', key: 'J', src: ART.jellyfish },
    { name: 'water', label: 'Paint water', key: '.' },
    { name: 'dory', label: 'Place Dory', key: 'D', src: ART.dory },
    { name: 'nemo', label: 'Place Nemo', key: 'N', src: ART.nemo },
    { name: 'pearl', label: 'Paint pearls', key: '*', src: ART.pearl },
    { name: 'powerPearl', label: 'Paint power pearls', key: 'O', src: ART.pearl },
    { name: 'hunter', label: 'Paint hunters', key: 'H', src: ART.hunter },
  ];
</script>

<script lang="ts">
  import type { EditorBrush } from './thing-strokes';

  let {
    brush = $bindable(),
    count = BRUSHES.length,
  }: { brush: EditorBrush | null; count?: number } = $props();
</script>

{#each BRUSHES.slice(0, count) as { name, label, key, src } (name)}
  <button
    class="button icon"
    aria-label={label}
    title="{label} ({key})"
    aria-pressed={brush === name}
    onclick={() => (brush = name)}
  >
    <span class={name}>
      {#if src}<img {src} alt="" />{/if}
    </span>
  </button>
{/each}

<style>
  span {
    width: 26px;
    height: 26px;
    overflow: hidden;
    border-radius: 4px;
    background: #b6e0f7;
  }
  img {
    width: 100%;
    height: 100%;
  }
  .powerPearl img {
    scale: 1.8;
  }
</style>
