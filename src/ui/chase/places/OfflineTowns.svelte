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
  import type { TownShelf } from './town-shelf.svelte';
  import TownCard from './TownCard.svelte';

  const { shelf, onplay }: { shelf: TownShelf; onplay: (town: Town) => void } = $props();
  let first: HTMLElement;

  export function focus(): void {
    first.querySelector('button')!.focus();
  }

  function onopen(town: Town): void {
    void shelf.add(town);
    onplay(town);
  }

  function restore(town: Town): void {
    void shelf.add(town);
    focus();
  }
</script>

<ul aria-label="Drawn towns" bind:this={first}>
  {#each drawnTowns() as town (town.id)}
    <TownCard {town} onplay={() => onplay(town)} />
  {/each}
</ul>

{#if shelf.towns.length > 0}
  <h3 class="caption">Saved in this browser</h3>
  <ul aria-label="Saved towns">
    {#each shelf.towns as town (town.id)}
      <TownCard {town} onplay={() => onplay(town)}>
        <IconButton
          label="Download {town.name}"
          icon={Download}
          onclick={() => download(`${town.name}.json`, writeTown(town))}
        />
        <IconButton label="Delete {town.name}" icon={Trash} onclick={() => shelf.delete(town)} />
      </TownCard>
    {/each}
  </ul>
{/if}
{#if shelf.lastDeleted}
  {#key shelf.lastDeleted}
    <!-- The button that had the focus has gone with its town. -->
    <button
      class="button small undo"
      onclick={() => restore(shelf.lastDeleted!)}
      {@attach (button) => button.focus()}
    >
      Undo deleting {shelf.lastDeleted.name}
    </button>
  {/key}
{/if}
{#if shelf.fault}<Notice>{shelf.fault}</Notice>{/if}

<h3 class="caption">Your own</h3>
<OwnTown {onopen} {onplay} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  h3 {
    margin-top: 6px;
  }
  .undo {
    align-self: flex-start;
  }
</style>
