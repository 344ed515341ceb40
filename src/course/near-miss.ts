import { distance } from 'fastest-levenshtein';

/** Printed text that looks like a slip of the fingers for what was wanted. */
export interface NearMiss {
  got: string;
  wanted: string;
}

const LETTERS_PER_SLIP = 4;
/** The text between quotes, or between the `${…}` parts of a template. */
const LITERAL = /'([^']*)'|"([^"]*)"|[`}]([^`]*?)(?=`|\$\{)/g;

/** Capitals and spaces may differ freely. A different number is a wrong result, and no slip. */
export function isNearMiss({ got, wanted }: NearMiss): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/\s/g, '');
  const digits = (text: string): string => text.replace(/\D/g, '');
  const [a, b] = [bare(got), bare(wanted)];
  const slips = Math.floor(b.length / LETTERS_PER_SLIP);
  return (
    a !== '' &&
    digits(a) === digits(b) &&
    Math.abs(a.length - b.length) <= slips &&
    distance(a, b) <= slips
  );
}

/** Whether this line of a program has the slip itself between quotes. */
export function spellsOut(line: string, { got, wanted }: NearMiss): boolean {
  return [...line.matchAll(LITERAL)]
    .map((match) => match[1] ?? match[2] ?? match[3]!)
    .some((text) => text === got || (got.includes(text) && !wanted.includes(text)));
}
