<script lang="ts">
  import type { Brush } from '../../maze/paint';
  import { ART } from '../maze-view/sprites';

  let { brush = $bindable() }: { brush: Brush } = $props();

  const BRUSHES: [Brush, string, string?][] = [
    ['shark', 'Paint sharks', ART.shark],
    ['jellyfish', 'Paint jellyfish', ART.jellyfish],
    ['wall', 'Paint coral', ART.coral],
    ['water', 'Paint water'],
    ['dory', 'Place Dory', ART.dory],
    ['nemo', 'Place Nemo', ART.nemo],
  ];
</script>

{#each BRUSHES as [name, label, src] (name)}
  <button
    class="button icon"
    aria-label={label}
    title={label}
    aria-pressed={brush === name}
    onclick={() => (brush = name)}
  >
    {#if src}<img {src} alt="" />{:else}<span></span>{/if}
  </button>
{/each}

<style>
  img,
  span {
    width: 24px;
    height: 24px;
    border-radius: 4px;
  }
  span {
    background: #9bd3f2;
  }
</style>
