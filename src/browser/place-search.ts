import { isOnMap, type MapPlace } from '../maze/streets/place';
import { isPlaceName } from '../maze/streets/typed-place';

/** In milliseconds. */
const PATIENCE = 12_000;

const NOT_SENT =
  'That may hold coordinates, so it was not sent to the search, and it could not be read here. ' +
  'Type coordinates alone, as in 48.8865, 2.339, or the name of a street and its town.';

interface Feature {
  geometry?: { coordinates?: unknown[] };
  properties?: Record<string, unknown>;
}

function placeOf(feature: Feature | null): MapPlace {
  const [longitude, latitude] = [0, 1].map((at) => Number(feature?.geometry?.coordinates?.[at]));
  const { name, housenumber, street, district, city, state, country } = feature?.properties ?? {};
  const address = street && [housenumber, street].filter(Boolean).join(' ');
  const [first = 'A place with no name', ...others] = new Set(
    [name, address, district, city, state, country]
      .filter(Boolean)
      .map((part) => String(part).slice(0, 100)),
  );
  return { name: first, detail: others.join(', '), latitude: latitude!, longitude: longitude! };
}

/** Asks a Photon server, and only ever for a name. Rejects with a message for the player. */
export async function searchPlaces(service: string, words: string): Promise<MapPlace[]> {
  if (!isPlaceName(words)) throw new Error(NOT_SENT);
  const address = new URL(service, location.href);
  address.searchParams.set('q', words);
  address.searchParams.set('limit', '5');
  const signal = AbortSignal.timeout(PATIENCE);
  let fault = 'cannot be reached';
  try {
    const response = await fetch(address, { signal, credentials: 'omit' });
    fault = response.ok ? 'gave an answer that makes no sense' : `answered ${response.status}`;
    if (!response.ok) throw new Error(response.statusText);
    const { features } = (await response.json()) as { features: Feature[] };
    return features.map(placeOf).filter(isOnMap).slice(0, 5);
  } catch (cause) {
    const what = signal.aborted ? 'is taking too long' : fault;
    throw new Error(`The place search ${what}. Try again, or type coordinates.`, { cause });
  }
}

/** Makes the browser ask the player's leave. Rejects with a message for the player. */
export function locatePlayer(): Promise<MapPlace> {
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(new Error(`${cause} Type a place instead.`));
    if (!isSecureContext || !navigator.geolocation) {
      return fail('This browser will not give your location to this site.');
    }
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) =>
        resolve({ name: 'My streets', detail: '', latitude, longitude }),
      (error) =>
        fail(
          error.code === error.PERMISSION_DENIED
            ? 'Your location was not shared.'
            : 'Your location could not be found.',
        ),
      { timeout: PATIENCE, maximumAge: 60_000 },
    );
  });
}
