<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: Item[];
    /** How many show at first. */
    most: number;
    item: Snippet<[Item]>;
  }
  const { items, most, item }: Props = $props();
  let isWhole = $state(false);
</script>

<ul class="plain">
  {#each isWhole ? items : items.slice(0, most) as each, index (index)}<li>
      {@render item(each)}
    </li>{/each}
  {#if items.length > most}
    <li>
      <button class="opens" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
        {isWhole ? 'Show fewer' : `Show ${items.length - most} more`}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 2px;
    font-size: 13px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
