import { makeTown } from '../streets/make-town';
import { boxAround, grow } from '../streets/segments';
import type { Town } from '../town';
import { DRAWINGS, type Drawing } from './drawings';

let towns: Town[] | undefined;

function townOfDrawing({ name, roads }: Drawing): Town {
  const view = grow(boxAround(roads), 0.01);
  const made = makeTown({
    name,
    attribution: '',
    isOnEarth: false,
    streets: roads,
    lanes: [],
    view,
  });
  if (made.kind !== 'town') throw new Error(`${name} has ${made.kind} roads.`);
  return made.town;
}

/** The towns that come with the app, which need no network. They are made when first asked for. */
export function drawnTowns(): Town[] {
  return (towns ??= DRAWINGS.map(townOfDrawing));
}
