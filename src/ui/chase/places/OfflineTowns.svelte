<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { download } from '../../../browser/download';
  import { writeTown } from '../../../maze/streets/town-file';
  import type { Town } from '../../../maze/town';
  import { drawnTowns } from '../../../maze/towns';
  import IconButton from '../../IconButton.svelte';
  import Notice from '../../Notice.svelte';
  import OwnTown from './OwnTown.svelte';
  import { shelf, type ShelvedTown } from './town-shelf.svelte';
  import TownCard from './TownCard.svelte';

  const { onplay }: { onplay: (town: Town, note?: string) => void } = $props();
  const cards: Record<string, TownCard> = $state({});
  let first: HTMLElement;

  export function focus(): void {
    first.querySelector('button')!.focus();
  }

  function onopen(town: Town, note?: string): void {
    void shelf.add(town);
    onplay(town, note);
  }

  /** The button that has the focus is about to be hidden, so Undo takes it. */
  function remove(entry: ShelvedTown): void {
    void shelf.delete(entry);
    cards[entry.town.id]!.focus();
  }
</script>

<ul aria-label="Drawn towns" bind:this={first}>
  {#each drawnTowns() as town (town.id)}
    <TownCard {town} onplay={() => onplay(town)} />
  {/each}
</ul>

{#if shelf.entries.length > 0}
  <h3 class="caption">Saved in this browser</h3>
  <ul aria-label="Saved towns">
    {#each shelf.entries as entry (entry.town.id)}
      {const { town, savedAt, isDeleted } = $derived(entry)}
      <TownCard
        {town}
        onplay={() => onplay(town)}
        onundo={isDeleted ? () => shelf.add(town, savedAt) : undefined}
        bind:this={cards[entry.town.id]}
      >
        <IconButton
          label="Download {town.name}"
          icon={Download}
          onclick={() => download(`${town.name}.json`, writeTown(town))}
        />
        <IconButton label="Delete {town.name}" icon={Trash} onclick={() => remove(entry)} />
      </TownCard>
    {/each}
  </ul>
{/if}
{#if shelf.fault}<Notice>{shelf.fault}</Notice>{/if}

<h3 class="caption">Your own</h3>
<OwnTown {onopen} {onplay} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 6px;
    padding: 0;
  }
  h3 {
    margin-top: 6px;
  }
</style>
