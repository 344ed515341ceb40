// What a lesson can ask a program to use or to avoid, judged by what ran.
import type { Place } from './problem';
import type { Program } from './program';
import type { Recording } from './trace';

interface IdeaWords {
  /** For a list of choices. */
  label: string;
  /** Fits "This lesson asks for …". */
  noun: string;
  /** A sentence on what it takes to count as used. */
  counts: string;
}

const REPEATS = 'It counts only if it does something, and repeats at least twice.';

const IDEAS = {
  for: { label: 'for loop', noun: 'a “for” loop', counts: REPEATS },
  while: { label: 'while loop', noun: 'a “while” loop', counts: REPEATS },
  loop: { label: 'any loop', noun: 'a loop', counts: REPEATS },
  if: {
    label: 'if',
    noun: 'an “if”',
    counts: 'It counts only if code inside it runs and does something.',
  },
  switch: {
    label: 'switch',
    noun: 'a “switch”',
    counts: 'It counts only if one of its cases runs and does something.',
  },
  function: {
    label: 'function',
    noun: 'a function of your own',
    counts: 'It counts only if it is called and does something. The controller does not count.',
  },
  recursion: {
    label: 'recursion',
    noun: 'recursion',
    counts: 'It counts only if a function calls itself, directly or through another function.',
  },
  class: {
    label: 'class',
    noun: 'a class of your own',
    counts: 'It counts only if an object is made from it, and code inside the class runs.',
  },
} satisfies Record<string, IdeaWords>;

export type Idea = keyof typeof IDEAS;
export const IDEA_NAMES = Object.keys(IDEAS) as Idea[];

/** Where a language's words are not those above. */
export type OwnIdeaWords = Partial<Record<Idea, Partial<IdeaWords>>>;

export function ideaWords(idea: Idea, language: { ideas?: OwnIdeaWords }): IdeaWords {
  return { ...IDEAS[idea], ...language.ideas?.[idea] };
}

/** A point in the compiled program. Passing it shows that the idea at this place ran. */
export interface Probe extends Place {
  idea: Exclude<Idea, 'loop'>;
  /** It also shows that the idea did work, as a loop does that goes round again. */
  isWork: boolean;
}

type Passed = Pick<Recording, 'probes'>;
/** The names of files that are not the learner's own work, such as a helper that a lesson gives. */
type Given = readonly string[];

/** Each idea with the first of these places that has it. */
function placesOf(probes: Probe[]): Map<Idea, Place> {
  const places = new Map<Idea, Place>();
  for (const { idea, file, line, column } of probes) {
    const ideas: Idea[] = idea === 'for' || idea === 'while' ? [idea, 'loop'] : [idea];
    for (const each of ideas) if (!places.has(each)) places.set(each, { file, line, column });
  }
  return places;
}

function passedIn(program: Program, { probes = [] }: Passed, given: Given): Probe[] {
  return probes
    .flatMap((index) => program.probes[index] ?? [])
    .filter(({ file }) => !given.includes(file));
}

/** The ideas that did work in this run. */
export function ideasUsed(program: Program, trace: Passed, given: Given = []): Set<Idea> {
  return new Set(placesOf(passedIn(program, trace, given).filter(({ isWork }) => isWork)).keys());
}

/** The ideas that ran at all, each with the first place in the text where it did. */
export function ideasReached(program: Program, trace: Passed, given: Given = []): Map<Idea, Place> {
  return placesOf(passedIn(program, trace, given));
}

/** How many statements the program has, whether or not they run. */
export function statementCount({ statements }: Program, given: Given = []): number {
  return Object.entries(statements)
    .filter(([file]) => !given.includes(file))
    .reduce((sum, [, count]) => sum + count, 0);
}
