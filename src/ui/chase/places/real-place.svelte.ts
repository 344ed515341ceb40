import type { LiveMap, MapState } from '../../../browser/maplibre';
import { locatePlayer, searchPlaces } from '../../../browser/place-search';
import { makeTown } from '../../../maze/streets/make-town';
import type { MapPlace } from '../../../maze/streets/place';
import { townInView } from '../../../maze/streets/same-place';
import type { Box } from '../../../maze/streets/segments';
import { readCoordinates } from '../../../maze/streets/typed-place';
import type { Town } from '../../../maze/town';
import { shelf } from './town-shelf.svelte';

const NO_TOWN = {
  'too-few': 'Too few roads join up here for a chase. Zoom out, or move the map.',
  'too-many': 'There are too many roads in view for one chase. Zoom in.',
  'too-far': 'The map is too far out for a chase. Zoom in.',
};

const MAP_FAULTS: Partial<Record<MapState, string>> = {
  slow: 'The map service is slow to answer. You can go on waiting.',
  failed: 'The map could not be loaded. Its service may be down, or you may be offline.',
};

/** Finding a real place and making a town of it. Nothing is contacted until the player asks. */
export class RealPlace {
  map = $state.raw<LiveMap>();
  mapState = $state<MapState>();
  /** Set once there is a place to show, which makes room for the map. */
  place = $state.raw<MapPlace>();
  found = $state.raw<MapPlace[]>([]);
  /** Where the map goes. */
  frame: HTMLElement | undefined;
  #view = $state.raw<Box>();
  #waitingFor = $state('');
  #fault = $state('');
  #wantsToPlay = $state(false);
  /** Counts requests, so that a late answer to an earlier one is dropped. */
  #request = 0;

  constructor(
    readonly mapStyle: string,
    readonly placeSearch: string | null,
    private readonly ontown: (town: Town) => void,
  ) {}

  get fault(): string {
    return this.#fault || (this.mapState && MAP_FAULTS[this.mapState]) || '';
  }

  /** A town that was made of this place before, and has its high scores. */
  get savedTown(): Town | undefined {
    return this.map && this.#view && townInView(shelf.towns, this.#view);
  }

  get progress(): string {
    if (this.#waitingFor || this.fault) return this.#waitingFor;
    if (this.#wantsToPlay) return 'Waiting for the streets…';
    if (this.savedTown) return `Play opens your town ${this.savedTown.name}, with its high scores.`;
    return this.place ? 'Move and zoom the map to the streets that you want, then press Play.' : '';
  }

  locate(): Promise<void> {
    return this.#attempt('Waiting for your location…', async (isLatest) => {
      const place = await locatePlayer();
      if (isLatest()) await this.show(place);
    });
  }

  find(text: string): Promise<void> {
    return this.#attempt('Searching…', async (isLatest) => {
      this.found = [];
      const typed = readCoordinates(text);
      if (typed) return this.show(typed);
      if (!this.placeSearch) {
        throw new Error('Search by name is off on this site. Type coordinates: 48.8865, 2.339.');
      }
      const found = await searchPlaces(this.placeSearch, text.trim());
      if (!isLatest()) return;
      if (!found[0]) throw new Error(`No place called “${text.trim()}” was found. Add its town.`);
      if (found.length > 1) this.found = found;
      await this.show(found[0]);
    });
  }

  show(place: MapPlace): Promise<void> {
    return this.#attempt('Loading the map…', async (isLatest) => {
      this.place = place;
      const { LiveMap, canDrawMaps } = await import('../../../browser/maplibre').catch(() => {
        throw new Error('The map could not be loaded. Go online, and reload this page.');
      });
      if (!isLatest()) return;
      if (this.map && this.mapState !== 'failed') return this.map.goTo(place);
      this.#removeMap();
      if (!canDrawMaps()) throw new Error('The map needs WebGL, which this browser has not got.');
      this.map = new LiveMap(
        this.frame!,
        this.mapStyle,
        place,
        (state) => this.#follow(state),
        (view) => (this.#view = view),
      );
    });
  }

  retry(): Promise<void> {
    return this.show(this.map!.centre);
  }

  play(): void {
    if (this.savedTown) this.ontown(this.savedTown);
    else this.playNewTown();
  }

  /** Makes the town now, or as soon as the streets in view have loaded. */
  playNewTown(): void {
    this.cancel();
    this.#wantsToPlay = this.mapState !== 'ready';
    if (this.#wantsToPlay) return;
    const streets = this.map!.streets();
    const made = streets && makeTown(streets);
    if (made?.kind === 'town') {
      void shelf.add(made.town);
      this.ontown(made.town);
    } else {
      this.#fault = NO_TOWN[made?.kind ?? 'too-far'];
    }
  }

  /** Drops whatever is under way. */
  cancel(): void {
    this.#request++;
    this.#waitingFor = this.#fault = '';
    this.#wantsToPlay = false;
  }

  close(): void {
    this.cancel();
    this.#removeMap();
  }

  #removeMap(): void {
    this.map?.remove();
    this.map = this.mapState = undefined;
  }

  #follow(state: MapState): void {
    this.mapState = state;
    if (state === 'failed') this.#fault = '';
    if (state === 'ready' && this.#wantsToPlay) this.playNewTown();
  }

  async #attempt(what: string, act: (isLatest: () => boolean) => Promise<void>): Promise<void> {
    this.cancel();
    const request = this.#request;
    const isLatest = (): boolean => request === this.#request;
    this.#waitingFor = what;
    try {
      await act(isLatest);
    } catch (error) {
      if (isLatest()) this.#fault = (error as Error).message;
      if (isLatest() && !this.map) this.place = undefined;
    }
    if (isLatest()) this.#waitingFor = '';
  }
}
