import { AttributionControl, MapLibreMap, NavigationControl, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import 'maplibre-gl/dist/maplibre-gl.css';
import type { StreetMap } from '../maze/streets/make-town';
import { boundsOf, boxOf, project } from '../maze/streets/mercator';
import { placeAt, type MapPlace } from '../maze/streets/place';
import { kindOfTileRoad, OSM_ATTRIBUTION } from '../maze/streets/road-kinds';
import type { Box } from '../maze/streets/segments';
import type { Bounds } from '../maze/town';

// A file of this site, as the security policy demands of a worker.
setWorkerUrl(workerUrl);

const ROAD_LAYER = 'transportation';
/** Tiles for lower zooms leave out the small streets. */
const FULL_DETAIL_ZOOM = 14;
/** The pixels round the equator at zoom 0, and the metres. */
const WORLD = { pixels: 512, metres: 40_075_000 };
/** A first view covers as much ground as a square with this side, in metres. */
const FIRST_VIEW = 700;
/** In milliseconds. */
const PATIENCE = 15_000;

/** `slow` may yet turn to `ready`. `failed` is the style, the roads or the graphics, for good. */
export type MapState = 'loading' | 'slow' | 'ready' | 'failed';

export function canDrawMaps(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** All that the app knows of MapLibre. One map moves between the chooser and the game. */
export class LiveMap {
  readonly #element = document.createElement('div');
  readonly #map: MapLibreMap;
  readonly #buttons = new NavigationControl({ showCompass: false });
  readonly #credits = new AttributionControl({ compact: false });
  #place: MapPlace;
  #state: MapState = 'ready';
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The source in the style that has the roads. */
  #source: string | undefined;
  /** The player's own view, while the map is behind a game. */
  #chosen: { center: [number, number]; zoom: number } | undefined;

  constructor(
    parent: HTMLElement,
    style: string,
    place: MapPlace,
    private readonly report: (state: MapState) => void,
    onmove: (view: Box) => void,
  ) {
    this.#place = place;
    this.#element.style.cssText = 'position: absolute; inset: 0';
    parent.append(this.#element);
    const map = (this.#map = new MapLibreMap({
      container: this.#element,
      style,
      ...this.#viewOf(place),
      maxZoom: 20,
      maxPitch: 0,
      dragRotate: false,
      renderWorldCopies: false,
      attributionControl: false,
      locale: { 'Map.Title': 'Map. The arrow keys move it, and plus and minus zoom.' },
    }));
    map.keyboard.disableRotation();
    map.touchZoomRotate.disableRotation();
    map.addControl(this.#buttons).addControl(this.#credits);

    map.on('style.load', () => {
      const layer = map
        .getStyle()
        .layers.find((each) => 'source-layer' in each && each['source-layer'] === ROAD_LAYER);
      if (layer && 'source' in layer) this.#source = layer.source;
      else this.#enter('failed');
    });
    map.on('error', (event) => {
      // A missing font or icon does the game no harm.
      const { sourceId } = event as { sourceId?: string };
      if (!this.#source || sourceId === this.#source) this.#enter('failed');
    });
    map.on('webglcontextlost', () => this.#enter('failed'));
    map.on('movestart', () => this.#enter('loading'));
    map.on('moveend', () => onmove(this.#view));
    map.on('idle', () => this.#source && this.#enter('ready'));
    this.#enter('loading');
    onmove(this.#view);
  }

  get centre(): MapPlace {
    const { lat, lng } = this.#map.getCenter();
    const { latitude, longitude } = this.#place;
    const isStillThere = this.#map.getBounds().contains([longitude, latitude]);
    return isStillThere ? { ...this.#place, latitude: lat, longitude: lng } : placeAt(lat, lng);
  }

  goTo(place: MapPlace): void {
    this.#place = place;
    this.#map.jumpTo(this.#viewOf(place));
  }

  /** For choosing a view. */
  showIn(parent: HTMLElement): void {
    this.#moveTo(parent);
    if (!this.#chosen) return;
    this.#element.inert = false;
    this.#map.addControl(this.#buttons).addControl(this.#credits).jumpTo(this.#chosen);
    this.#chosen = undefined;
  }

  /** Fills `parent`, out of the player's reach, with `bounds` at this box of its pixels. */
  showBehind(parent: HTMLElement, bounds: Bounds, pixels: Box): void {
    const map = this.#map;
    if (!this.#chosen) {
      this.#chosen = { center: map.getCenter().toArray(), zoom: map.getZoom() };
      this.#element.inert = true;
      // The game shows the attribution itself, where its canvas does not cover it.
      map.removeControl(this.#buttons).removeControl(this.#credits);
    }
    this.#moveTo(parent);
    if (!(pixels.width > 0)) return;
    const box = boxOf(bounds);
    const degreesPerPixel = box.width / pixels.width;
    const { west, north } = boundsOf({
      ...box,
      left: box.left + (parent.clientWidth / 2 - pixels.left) * degreesPerPixel,
      top: box.top + (parent.clientHeight / 2 - pixels.top) * degreesPerPixel,
    });
    map.jumpTo({ center: [west, north], zoom: Math.log2(360 / WORLD.pixels / degreesPerPixel) });
  }

  /** The roads in view, once the state is `ready`. Null where the map is zoomed too far out. */
  streets(): StreetMap | null {
    const map = this.#map;
    if (map.getZoom() < FULL_DETAIL_ZOOM) return null;
    const streets: StreetMap = {
      name: this.centre.name,
      attribution: this.#attribution(),
      isOnEarth: true,
      streets: [],
      lanes: [],
      view: this.#view,
    };
    for (const feature of map.querySourceFeatures(this.#source!, { sourceLayer: ROAD_LAYER })) {
      const kind = kindOfTileRoad(feature.properties);
      if (!kind) continue;
      const { geometry } = feature;
      if (geometry.type !== 'LineString' && geometry.type !== 'MultiLineString') continue;
      const lines: number[][][] =
        geometry.type === 'LineString' ? [geometry.coordinates] : geometry.coordinates;
      for (const line of lines) streets[kind].push(line.map(([x, y]) => project(x!, y!)));
    }
    // Tiles come in the order that they arrived, but the same view must give the same town.
    for (const lines of [streets.streets, streets.lanes]) {
      lines.sort((a, b) => a[0]!.x - b[0]!.x || a[0]!.y - b[0]!.y || a[1]!.x - b[1]!.x);
    }
    return streets;
  }

  remove(): void {
    clearTimeout(this.#timer);
    this.#state = 'failed';
    this.#map.remove();
    this.#element.remove();
  }

  get #view(): Box {
    const [west, south, east, north] = this.#map.getBounds().toArray().flat();
    return boxOf({ west: west!, south: south!, east: east!, north: north! });
  }

  #moveTo(parent: HTMLElement): void {
    if (this.#element.parentElement !== parent) parent.append(this.#element);
    this.#map.resize();
  }

  #viewOf({ latitude, longitude }: MapPlace): { center: [number, number]; zoom: number } {
    const pixels = Math.sqrt(this.#element.clientWidth * this.#element.clientHeight);
    const parallel = WORLD.metres * Math.cos((latitude * Math.PI) / 180);
    const zoom = Math.log2((parallel * pixels) / (WORLD.pixels * FIRST_VIEW));
    return { center: [longitude, latitude], zoom: Math.max(zoom, FULL_DETAIL_ZOOM) };
  }

  #attribution(): string {
    const html = this.#map.getSource(this.#source!)?.attribution ?? '';
    const text = new DOMParser().parseFromString(html, 'text/html').body.textContent;
    return text.trim().slice(0, 1000) || OSM_ATTRIBUTION;
  }

  #enter(state: MapState): void {
    if (this.#state === 'failed' || this.#state === state) return;
    clearTimeout(this.#timer);
    if (state === 'loading') this.#timer = setTimeout(() => this.#enter('slow'), PATIENCE);
    this.report((this.#state = state));
  }
}
