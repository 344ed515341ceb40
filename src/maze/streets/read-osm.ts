import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { InputError } from '../input-error';
import type { Town } from '../town';
import type { Point } from '../maze';
import type { Polyline } from './line';
import { makeTown, type StreetMap } from './make-town';
import { faultOfOtherExport, isOsmXml } from './map-data';
import { boxOf, project } from './mercator';
import { isOnMap } from './place';
import { kindOfRoad, OSM_ATTRIBUTION, type RoadKind } from './road-kinds';
import { boxAround, grow, segmentsIn, type Box } from './segments';

type Attributes = Record<string, string | undefined>;

interface Osm {
  bounds?: Attributes[];
  node?: Attributes[];
  way?: { nd?: Attributes[]; tag?: Attributes[]; action?: string }[];
}

const HOW_TO_GET = 'On openstreetmap.org, zoom in on a few streets and choose Export.';
/** Each try at a file with too many roads takes this much off every side. */
const TRIM = 0.1;
const MOST_TRIES = 40;

function parse(text: string): Osm {
  if (!isOsmXml(text)) {
    const fault = faultOfOtherExport(text) ?? 'this is not OpenStreetMap XML';
    throw new InputError(`${fault}. ${HOW_TO_GET}`);
  }
  if (!/<\/osm\s*>|<osm\b[^<>]*\/>/.test(text)) {
    throw new InputError('this file is cut short, as when a download breaks off. Export it again.');
  }
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { line, msg } = verdict.err;
    throw new InputError(`the XML is damaged on line ${line}. Export it again. (${msg})`);
  }
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    // No name is read, so no entity needs expanding, and none can blow up.
    processEntities: false,
    isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && name !== 'osm',
  });
  try {
    return (parser.parse(text) as { osm?: Osm }).osm ?? {};
  } catch (error) {
    throw new InputError(`the XML cannot be read. ${(error as Error).message}`);
  }
}

function placeOf({ lat, lon }: Attributes): Point | undefined {
  const [latitude, longitude] = [parseFloat(lat ?? ''), parseFloat(lon ?? '')];
  return isOnMap({ latitude, longitude }) ? project(longitude, latitude) : undefined;
}

function listOf<Item>(items: Item[] | undefined): Item[] {
  return Array.isArray(items) ? items : [];
}

function roadsOf(osm: Osm): Record<RoadKind, Polyline[]> {
  const places = new Map(listOf(osm.node).map((node) => [node.id, placeOf(node)]));
  const roads: Record<RoadKind, Polyline[]> = { streets: [], lanes: [] };
  for (const way of listOf(osm.way)) {
    const tags = new Map(listOf(way.tag).map(({ k, v }) => [k, v]));
    const kind = kindOfRoad(tags.get('highway') ?? '');
    const isLeftOut = tags.get('area') === 'yes' || tags.get('tunnel') === 'yes';
    if (!kind || isLeftOut || way.action === 'delete') continue;
    // An extract may lack the nodes outside its box, and the road has a gap there.
    const lines: Polyline[] = [[]];
    for (const node of listOf(way.nd)) {
      const place = places.get(node.ref) ?? placeOf(node);
      if (place) lines.at(-1)!.push(place);
      else lines.push([]);
    }
    for (const line of lines) if (line.length > 1) roads[kind].push(line);
  }
  return roads;
}

/** An export holds the whole of each road that enters its box, however far that runs. */
function viewOf(osm: Osm, roads: Polyline[]): Box {
  const { minlat, minlon, maxlat, maxlon } = listOf(osm.bounds)[0] ?? {};
  const [south, west, north, east] = [minlat, minlon, maxlat, maxlon].map(Number);
  const box = boxOf({ west: west!, south: south!, east: east!, north: north! });
  const inside = box.width > 0 && box.height > 0 ? segmentsIn(box, roads) : [];
  const view = boxAround(inside.length > 0 ? inside : roads);
  return grow(view, Math.max(view.width, view.height) / 1000);
}

/** Where the file has too many roads for one town, it takes the middle, and `isTrimmed` says so. */
export function townOfOsm(text: string, name: string): { town: Town; isTrimmed: boolean } {
  const osm = parse(text);
  const roads = roadsOf(osm);
  const all = [...roads.streets, ...roads.lanes];
  if (all.length === 0) throw new InputError(`there are no roads in this file. ${HOW_TO_GET}`);
  const view = viewOf(osm, all);
  const map: StreetMap = { name, attribution: OSM_ATTRIBUTION, isOnEarth: true, ...roads, view };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const made = makeTown(map);
    if (made.kind === 'town') return { town: made.town, isTrimmed: tries > 0 };
    if (made.kind === 'too-few') break;
    map.view = grow(map.view, -TRIM * map.view.width, -TRIM * map.view.height);
  }
  throw new InputError(
    'too few roads join up here for a chase, which needs some blocks to circle. ' +
      'Export an area with a dozen blocks or more in its middle.',
  );
}
