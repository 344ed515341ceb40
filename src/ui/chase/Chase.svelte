<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { siteCourse } from '../site-course';
  import type { LiveMap } from '../../browser/maplibre';
  import type { Box } from '../../maze/streets/segments';
  import type { Town } from '../../maze/town';
  import MapBackdrop from './places/MapBackdrop.svelte';
  import OfflineTowns from './places/OfflineTowns.svelte';
  import PlaceFinder from './places/PlaceFinder.svelte';
  import { RealPlace } from './places/real-place.svelte';
  import { TownShelf } from './places/town-shelf.svelte';
  import ChaseGame from './play/ChaseGame.svelte';

  /** `map` is there when the town has just been made from it. */
  let game = $state.raw<{ town: Town; map?: LiveMap }>();
  let real = $state.raw<RealPlace>();
  let whyNoMap = $state('');
  let offline = $state<OfflineTowns>();
  let heading = $state<HTMLElement>();
  const shelf = new TownShelf();

  void shelf.load();
  void siteCourse.then(({ index: { services } }) => {
    if (services?.mapStyle)
      real = new RealPlace(services.mapStyle, services.placeSearch, playOnMap);
    else whyNoMap = 'The map is switched off on this site.';
  });
  onDestroy(() => real?.close());

  function play(town: Town, map?: LiveMap): void {
    real?.cancel();
    game = { town, map };
    scrollTo(0, 0);
  }

  function playOnMap(town: Town): void {
    void shelf.add(town);
    play(town, real!.map);
  }

  async function onleave(): Promise<void> {
    game = undefined;
    await tick();
    heading?.focus();
  }
</script>

<svelte:head><title>Chase · Dory's Maze</title></svelte:head>

{#snippet backdrop(box: Box)}
  {#if game?.map && game.town.bounds}
    <MapBackdrop map={game.map} bounds={game.town.bounds} {box} />
  {/if}
{/snippet}

{#if game}
  <ChaseGame town={game.town} {onleave} backdrop={game.map && backdrop} />
{:else}
  <main class={{ mapless: whyNoMap }}>
    <header>
      <h1 tabindex="-1" bind:this={heading}>The chase</h1>
      <p>Collect every pearl before the hunters catch Dory. Where will you swim?</p>
    </header>
    <section aria-labelledby="real-place">
      <h2 id="real-place">A real place</h2>
      {#if real}
        <PlaceFinder {real} onoffline={() => offline?.focus()} />
      {:else if whyNoMap}
        <p>{whyNoMap} Pick an offline town, or open an .osm file of your streets.</p>
      {/if}
    </section>
    <section aria-labelledby="offline-towns">
      <h2 id="offline-towns">Offline towns</h2>
      <OfflineTowns bind:this={offline} {shelf} onplay={play} />
    </section>
  </main>
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 380px;
    gap: 8px;
    min-height: 0;
    padding: 8px;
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
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    gap: 0 14px;
    padding: 0 6px;
  }
  h1,
  h2,
  p {
    margin: 0;
  }
  h1 {
    outline: none;
    font-size: 22px;
  }
  h2 {
    font-size: 17px;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 10px 12px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: 10px;
    background: var(--panel);
  }
</style>
