// What every language's sandbox says of a call to one of the program's functions.
import type { Call, ErrorHalt, Json } from './job';
import { LIMITS } from './limits';
import { quote } from './problem';
import type { Returned } from './trace';

export function missingFunction({ name }: Call): ErrorHalt {
  const message =
    name === null
      ? 'There is no function to call. Write “export default” in front of it.'
      : `There is no function called ${quote(name)}. Write it in the main file, outside any other function, with exactly that name.`;
  return { kind: 'refused', message };
}

export function returnedOf(value: Json | undefined, whole: string, isTooLarge: boolean): Returned {
  const { shownCharacters } = LIMITS;
  const shown = whole.length > shownCharacters ? `${whole.slice(0, shownCharacters)}…` : whole;
  return { ...(value !== undefined && { value }), shown, ...(isTooLarge && { isTooLarge }) };
}
