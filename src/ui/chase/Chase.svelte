<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { siteCourse } from '../site-course';
  import type { LiveMap } from '../../browser/maplibre';
  import type { Box } from '../../maze/streets/segments';
  import type { Town } from '../../maze/town';
  import { drawnTowns } from '../../maze/towns';
  import MapBackdrop from './places/MapBackdrop.svelte';
  import OfflineTowns from './places/OfflineTowns.svelte';
  import PlaceFinder from './places/PlaceFinder.svelte';
  import { RealPlace } from './places/real-place.svelte';
  import { shelf } from './places/town-shelf.svelte';
  import ChaseGame from './play/ChaseGame.svelte';

  interface Game {
    town: Town;
    /** Where the town has just been picked on it. */
    map?: LiveMap;
    note?: string;
  }

  let game = $state.raw<Game>();
  /** The picker waits, where a reload may lead straight back into a town. */
  let isKnown = $state(!history.state?.town);
  let real = $state.raw<RealPlace>();
  let whyNoMap = $state('');
  let offline = $state<OfflineTowns>();
  let heading = $state<HTMLElement>();
  /** A maze from the studio is on no shelf, yet Forward must find it. */
  const played: Town[] = [];
  const { hash } = location;

  void shelf.load().then(() => isKnown || followHistory());
  void siteCourse.then(({ index: { services } }) => {
    if (services?.mapStyle)
      real = new RealPlace(services.mapStyle, services.placeSearch, playOnMap);
    else whyNoMap = 'The map is switched off on this site.';
  });
  onDestroy(() => real?.close());

  async function show(next?: Game): Promise<void> {
    real?.cancel();
    game = next;
    isKnown = true;
    if (!game) void shelf.load();
    scrollTo(0, 0);
    await tick();
    heading?.focus();
  }

  /** Each town is a step in the browser's history. The address stays, since towns are not shared. */
  function go(next?: Game): void {
    history.pushState({ town: next?.town.id }, '');
    void show(next);
  }

  function followHistory(): void {
    if (location.hash !== hash) return;
    const towns = [...shelf.towns, ...drawnTowns(), ...played];
    const town = towns.find(({ id }) => id === history.state?.town);
    void show(town && { town });
  }

  function play(town: Town, note?: string): void {
    played.push(town);
    go({ town, note });
  }

  function playOnMap(town: Town): void {
    go({ town, map: real!.map });
  }
</script>

<svelte:head><title>Chase · Dory's Maze</title></svelte:head>
<svelte:window onpopstate={followHistory} onfocus={() => game ?? shelf.load()} />

{#snippet backdrop(box: Box)}
  {#if game?.map && game.town.bounds}
    <MapBackdrop map={game.map} bounds={game.town.bounds} {box} />
  {/if}
{/snippet}

{#if game}
  {#key game}
    <ChaseGame
      town={game.town}
      note={game.note}
      onleave={() => go()}
      backdrop={game.map && backdrop}
    />
  {/key}
{:else if isKnown}
  <main class={['panels', { mapless: whyNoMap }]}>
    <header class="row">
      <h1 tabindex="-1" bind:this={heading}>The chase</h1>
      <p>Collect every pearl before the hunters catch Dory. Where will you swim?</p>
    </header>
    <section class="panel" aria-labelledby="real-place">
      <h2 id="real-place">A real place</h2>
      {#if real}
        <PlaceFinder {real} onoffline={() => offline?.focus()} />
      {:else if whyNoMap}
        <p>{whyNoMap} Pick an offline town, or open an .osm file of your streets.</p>
      {/if}
    </section>
    <section class="panel" aria-labelledby="offline-towns">
      <h2 id="offline-towns">Offline towns</h2>
      <OfflineTowns bind:this={offline} onplay={play} />
    </section>
  </main>
{/if}

<style>
  main {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 380px;
  }
  main.mapless {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  @media (max-width: 899px), (max-height: 459px) {
    main {
      grid-template: auto auto 1fr / minmax(0, 1fr);
    }
  }
  header {
    grid-column: 1 / -1;
    align-items: baseline;
    gap: 0 14px;
    padding: 0 6px;
  }
  h1 {
    outline: none;
    font-size: 22px;
  }
  h2 {
    font-size: 17px;
  }
  section {
    gap: 8px;
    padding: 10px 12px;
    overflow: auto;
  }
</style>
