<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Play from '@lucide/svelte/icons/play';
  import Search from '@lucide/svelte/icons/search';
  import { untrack } from 'svelte';
  import { ART } from '../../maze-view/sprites';
  import Notice from '../../Notice.svelte';
  import type { RealPlace } from './real-place.svelte';
  import { WELL_KNOWN } from './well-known';

  /** `onoffline` leads to the towns that need no network. */
  const { real, onoffline }: { real: RealPlace; onoffline: () => void } = $props();
  let text = $state('');

  const hostOf = (address: string): string => new URL(address, location.href).host;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim()) void real.find(text);
  }

  function holdMap(frame: HTMLElement): void {
    untrack(() => {
      real.frame = frame;
      real.map?.showIn(frame);
    });
  }
</script>

<form class="row" role="search" {onsubmit}>
  <input
    class="field"
    type="search"
    required
    maxlength="1000"
    aria-label={real.placeSearch ? 'Place or coordinates' : 'Coordinates'}
    placeholder="{real.placeSearch ? 'A place, or' : 'Such as'} 48.8865, 2.339"
    bind:value={text}
  />
  <button class="button"><Search />Find</button>
  <button class="button" type="button" onclick={() => real.locate()}>
    <LocateFixed />Use my location
  </button>
</form>

{const places = $derived(real.found.length > 0 ? real.found : WELL_KNOWN)}
<ul
  class={['row', { tiles: !real.place }]}
  aria-label={real.found.length > 0 ? 'Places found' : 'Well-known places'}
>
  {#each places as place (place)}
    <li>
      <button
        class="button small"
        aria-pressed={place === real.place}
        onclick={() => real.show(place)}
      >
        {place.name} <span class="muted">{place.detail}</span>
      </button>
    </li>
  {/each}
</ul>

{#if real.fault}
  <Notice>
    {real.fault}
    {#if real.mapState === 'failed'}
      <button class="button small" onclick={() => real.retry()}>Try again</button>
    {/if}
    <button class="button small" onclick={onoffline}>Pick an offline town</button>
  </Notice>
{/if}

<div class="frame" hidden={!real.place} {@attach holdMap}></div>
{#if !real.place}
  <div class="invitation muted">
    <div>
      <img src={ART.hunter} alt="" /><img src={ART.dory} alt="" />
      {#each { length: 3 }, at (at)}<img class="pearl" src={ART.pearl} alt="" />{/each}
    </div>
    Pick a place, and its streets become the maze.
  </div>
{/if}

<div class="row">
  <p class="progress" role="status">{real.progress}</p>
  {#if real.place}
    {const disabled = $derived(!real.map || real.mapState === 'failed')}
    {#if real.savedTown}
      <button class="button" {disabled} onclick={() => real.playNewTown()}>Make a new town</button>
    {/if}
    <button class="button primary" {disabled} onclick={() => real.play()}>
      <Play />Play
    </button>
  {/if}
</div>

<p class="note">
  Nothing is sent until you ask for a place. Then the map comes from {hostOf(real.mapStyle)}, which
  learns the area that you look at.
  {#if real.placeSearch}
    A name that you search for goes to {hostOf(real.placeSearch)}; coordinates and links do not.
  {/if}
  Like any site, they see your network address. Your location is used only to place the map.
</p>

<style>
  input {
    flex: 1 1 240px;
    min-width: 0;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li .button {
    flex-wrap: wrap;
    gap: 0 6px;
  }
  span {
    font-weight: 400;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(190px, 45%), 1fr));
    align-items: stretch;
  }
  .tiles .button {
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding: 12px 6px;
    background: var(--sunken);
    font-size: 15px;
  }
  .invitation {
    display: grid;
    flex: 1;
    place-content: center;
    gap: 8px;
    text-align: center;
  }
  img {
    width: 72px;
    margin: 0 6px;
    vertical-align: middle;
  }
  .pearl {
    width: 28px;
  }
  @media (max-width: 899px), (max-height: 459px) {
    ul {
      flex-wrap: nowrap;
      padding: 3px;
      overflow-x: auto;
    }
    li {
      flex: none;
    }
    .invitation {
      display: none;
    }
  }
  .frame {
    position: relative;
    flex: 1;
    min-height: min(380px, 48dvh);
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--sunken);
  }
  .frame :global(canvas:focus-visible) {
    outline-offset: -3px;
  }
  .frame :global(.maplibregl-ctrl-attrib) {
    background: #fff;
    color: #222;
  }
  .frame :global(.maplibregl-ctrl-attrib a) {
    text-decoration: underline;
  }
  .progress {
    flex: 1 1 200px;
  }
  input::placeholder {
    color: var(--muted);
  }
  .primary {
    min-height: 40px;
    padding: 0 28px;
    font-size: 16px;
  }
</style>
