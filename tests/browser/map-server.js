// Answers on loopback as OpenFreeMap and Photon do, with a made-up city or with tiles from a folder.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const EXTENT = 4096;
/** How far a tile's lines run on past its border. */
const BUFFER = 64;
/** In tile units, which are about half a metre. */
const BLOCK = 260;

/** The made-up city lies round the corner that four tiles of zoom 14 share. */
const CORNER = { x: 8200, y: 6000 };
export const CITY = {
  longitude: (CORNER.x / 2 ** 14) * 360 - 180,
  latitude: (Math.atan(Math.sinh(Math.PI * (1 - CORNER.y / 2 ** 13))) * 180) / Math.PI,
};

/** Slanting streets and winding ones, and a railway and a ferry that run due east and due south. */
function cityLines() {
  const steps = Array.from({ length: 161 }, (_, step) => (step - 80) * 40);
  const lines = [
    { kind: 'rail', points: steps.map((x) => [x, 30]) },
    { kind: 'ferry', points: steps.map((y) => [30, y]) },
  ];
  for (let at = -12 * BLOCK; at <= 12 * BLOCK; at += BLOCK) {
    lines.push({ kind: 'minor', points: steps.map((y) => [at + 0.4 * y, y]) });
    lines.push({ kind: 'tertiary', points: steps.map((x) => [x, at + 60 * Math.sin(x / 200)]) });
  }
  return lines;
}

const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >>> 7)]);
const zigzag = (n) => (n << 1) ^ (n >> 31);
const numberField = (field, n) => [field << 3, ...varint(n)];
const bytesField = (field, bytes) => [(field << 3) | 2, ...varint(bytes.length), ...bytes];

/** A Mapbox Vector Tile with one layer. */
function encodeTile(lines) {
  const kinds = [...new Set(lines.map(({ kind }) => kind))];
  const features = lines.flatMap(({ kind, points }) => {
    const moves = points.map(([x, y], at) => {
      const [lastX, lastY] = points[at - 1] ?? [0, 0];
      return [zigzag(x - lastX), zigzag(y - lastY)];
    });
    const [moveTo, lineTo] = [(1 << 3) | 1, ((points.length - 1) << 3) | 2];
    const geometry = [moveTo, ...moves[0], lineTo, ...moves.slice(1).flat()].flatMap(varint);
    const tags = bytesField(2, [0, kinds.indexOf(kind)]);
    return bytesField(2, [...tags, ...numberField(3, 2), ...bytesField(4, geometry)]);
  });
  const layer = [
    ...numberField(15, 2),
    ...bytesField(1, Buffer.from('transportation')),
    ...features,
    ...bytesField(3, Buffer.from('class')),
    ...kinds.flatMap((kind) => bytesField(4, bytesField(1, Buffer.from(kind)))),
    ...numberField(5, EXTENT),
  ];
  return Buffer.from(bytesField(3, layer));
}

function cityTile(zoom, x, y) {
  if (zoom !== 14) return null;
  const [left, top] = [(x - CORNER.x) * EXTENT, (y - CORNER.y) * EXTENT];
  const lines = cityLines().map(({ kind, points }) => ({
    kind,
    points: points
      .map(([east, south]) => [Math.round(east - left), Math.round(south - top)])
      .filter((point) => point.every((value) => value >= -BUFFER && value <= EXTENT + BUFFER)),
  }));
  return encodeTile(lines.filter(({ points }) => points.length > 1));
}

function cityStyle(origin) {
  const roads = { source: 'openmaptiles', 'source-layer': 'transportation' };
  return JSON.stringify({
    version: 8,
    sources: { openmaptiles: { type: 'vector', url: `${origin}/planet` } },
    layers: [
      { id: 'land', type: 'background', paint: { 'background-color': '#eee' } },
      { id: 'roads', type: 'line', ...roads, paint: { 'line-color': '#c55', 'line-width': 3 } },
    ],
  });
}

function photon(words) {
  const feature = (name, north) => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [CITY.longitude, CITY.latitude + north] },
    properties: { name, city: 'Seaside', country: 'Atlantis', osm_key: 'place' },
  });
  const features = /reef/i.test(words) ? [feature('Reef Town', 0), feature('Reef Desert', 1)] : [];
  return JSON.stringify({ type: 'FeatureCollection', features });
}

/**
 * `folder` holds positron.json and ZOOM/X/Y.pbf. Set `faults[first part of a path]` to a status,
 * or to 'silence'. `asked` lists every request.
 */
export async function startMapServer(folder) {
  const asked = [];
  const faults = {};
  const stored = (path) => existsSync(join(folder, path)) && readFileSync(join(folder, path));

  function answer({ pathname, searchParams }) {
    if (pathname === '/api') return photon(searchParams.get('q'));
    if (pathname === '/style') {
      if (!folder) return cityStyle(origin);
      return String(stored('positron.json')).replaceAll('https://__TILEJSON_DOMAIN__', origin);
    }
    if (pathname === '/planet') {
      const attribution = '<a href="/credits">Test Tiles</a> &copy; OpenStreetMap';
      const tiles = [`${origin}/tiles/{z}/{x}/{y}.pbf`];
      return JSON.stringify({ tilejson: '3.0.0', tiles, minzoom: 0, maxzoom: 14, attribution });
    }
    const tile = /^\/tiles\/((\d+)\/(\d+)\/(\d+)\.pbf)$/.exec(pathname);
    if (!tile) return null;
    return (folder ? stored(tile[1]) : cityTile(...tile.slice(2).map(Number))) || '';
  }

  const server = createServer((request, response) => {
    asked.push(request.url);
    const url = new URL(request.url, origin);
    const fault = faults[url.pathname.split('/')[1]];
    if (fault === 'silence') return;
    const body = fault ? null : answer(url);
    response.writeHead(fault ?? (body === null ? 404 : 200), {
      'access-control-allow-origin': '*',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    services: { mapStyle: `${origin}/style`, placeSearch: `${origin}/api` },
    asked,
    faults,
    close: () => server.close().closeAllConnections(),
  };
}
