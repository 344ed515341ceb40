import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { searchPlaces } from '../../src/browser/place-search';
import { isPlaceName, readCoordinates } from '../../src/maze/streets/typed-place';

const FORMS = Object.entries({
  '48.8865, 2.3390': [
    '48.8865, 2.339',
    '(48.8865, 2.339)',
    '[48.8865,2.339]',
    '"48.8865, 2.339".',
    '48.8865/2.339',
    '48,8865 2,339',
    '48,8865; 2,339',
    '48,8865,2,339',
    '48,8865° N, 2,339° E',
    '\u200e48.8865,\u00a02.339',
    '４８．８８６５，２．３３９',
    'lat: 48.8865, lon: 2.339',
    'Latitude 48.8865 N, Longitude 2.339 E',
    '{"lng": 2.339, "lat": 48.8865}',
    'geo:48.8865,2.339;u=35',
    'geo:0,0?q=48.8865,2.339(Home)',
    'https://www.openstreetmap.org/#map=17/48.8865/2.339',
    'https://www.openstreetmap.org/?mlat=48.8865&mlon=2.339#map=12/48.9/2.4',
    'https://www.google.com/maps/@48.8865,2.339,17z',
    'https://www.google.com/maps/place/Home/@48.9,2.4,15z/data=!3d48.8865!4d2.339',
    'https://www.google.com/maps/search/?api=1&query=48.8865%2C2.339',
    'https://maps.apple.com/?ll=48.8865,2.339',
    'https://www.bing.com/maps?cp=48.8865~2.339',
  ],
  '40.7000, -74.0000': [
    ' 40.7 −74 ',
    '40.7 N, 74 W',
    'N 40.7 W 74',
    'n40.7w74',
    '74 W 40.7 N',
    '40.7, 74 W',
    '40.7 degrees north, 74 degrees west',
    `40°42', -74°`,
    '40 42 N 74 0 W',
  ],
  '-48.8792, 2.3511': [
    `48°52'45.1"S 2°21'04.0"E`,
    '48° 52′ 45,1″ S, 2° 21′ 4,0″ E',
    `48º52’45.1”S 2º21’04''E`,
    '48:52:45.1S 2:21:04E',
    'S 48° 52.752 E 002° 21.066',
  ],
}).flatMap(([name, texts]) => texts.map((text) => [text, name]));

afterEach(() => vi.unstubAllGlobals());

test.each(FORMS)('%s is read, and is no name', (text, name) => {
  expect([readCoordinates(text)?.name, isPlaceName(text)]).toEqual([name, false]);
});

test.each([
  '48.8865',
  '48.8865,',
  'N 40',
  `48°52'`,
  '48 52 45 2 21 4',
  '40 N 74 N',
  '48,8865 N 2,339 O',
  'my house 48.8865, 2.339',
  'Paris 48 N 2 E',
  'Nord 48 52 Ost 2 21',
  '北緯35度41分 東経139度',
  '٤٨٫٨٨٦٥ ٢٫٣٣٩',
  '+4852+00221/',
  '485245N 0022104O',
  '31U 451536 5415075',
  '31UDQ5153615075',
  'V8PQ+JH Paris',
  'u09wj3b',
  '///tiles.reef.pearl',
  'geo:0,0?q=Home',
  'https://maps.app.goo.gl/AbCdEf',
  'osm.org/go/0BOd',
])('%s cannot be read, and is not sent either', async (text) => {
  vi.stubGlobal('fetch', vi.fn());
  expect(readCoordinates(text)).toBeNull();
  await expect(searchPlaces('http://127.0.0.1/api', text)).rejects.toThrow('not sent');
  expect(fetch).not.toHaveBeenCalled();
});

test('no half-typed form is sent once it has a digit', () => {
  const starts = FORMS.flatMap(([text]) => [...text].map((_, end) => text.slice(0, end)));
  expect(starts.filter((start) => /\d/.test(start) && isPlaceName(start))).toEqual([]);
});

test('a position is not sent, whatever is typed round it', () => {
  const degrees = fc.double({ min: -85, max: 85, noNaN: true }).map((value) => value.toFixed(4));
  const text = fc.tuple(fc.string(), degrees, fc.string(), degrees, fc.string());
  fc.assert(
    fc.property(text, (parts) => !isPlaceName(parts.join(''))),
    { seed: 1 },
  );
});

test.each([
  'Montmartre',
  'North East',
  'St. John’s',
  '42 Wallaby Way',
  '350 5th Ave, New York, NY 10118',
  '12 W 34th St, New York',
  'Hauptstraße 12, 10115 Berlin',
  'Avenida 1º de Mayo',
  'Calle 26 # 13-19',
  '渋谷2丁目',
  'Тверская 7',
  '75018',
  '00-950',
  'SW1A 2AA',
  'K1A 0B1',
])('%s is searched for', (text) => {
  expect([readCoordinates(text), isPlaceName(text)]).toEqual([null, true]);
});

test('coordinates off the map say which comes first', () => {
  expect(() => readCoordinates('151.2, -33.86')).toThrow('latitude first');
});
