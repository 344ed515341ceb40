import type { Catch } from '../engine/news';
import type { Sight } from '../engine/world';
import type { Direction, Square } from '../maze/maze';
import type { Idea } from '../program/ideas';
import type { Place, Problem } from '../program/problem';
import type { ResultSlip } from './compare-result';
import type { LanguageId } from './lesson';
import type { Question } from './prediction';
import type { Mismatch } from './target';

/** A move that was blocked. */
export interface Bump {
  from: Square;
  tried: Direction;
  sight: Sight;
}

/** A line, a prompt or a chosen phrase of the output. */
export interface Printed {
  text: string;
  isPrompt?: boolean;
  /** It is the news that Dory found Nemo, which no program prints. */
  isFound?: boolean;
}

export interface WrongOutput {
  kind: 'missing-output' | 'extra-output' | 'wrong-prompt';
  got?: Printed;
  wanted?: Printed;
  /** `got` is what should have come after `wanted`. */
  isSkipped: boolean;
  /** Other texts that would do for `wanted`. */
  alike: string[];
}

export interface HeaderMistake {
  kind: 'header';
  missing: string[];
  /** Where a date was not found: its field, and the mark that starts a comment. */
  example?: { field: string; lineComment: string };
}

/** Why a level was not won. */
export type Loss =
  | { kind: 'lost-race'; movesAway: number | null; bumps: number; shortest: number | null }
  | { kind: 'lost-lives'; caught: Catch; pearls: number }
  | { kind: 'pearls-left'; pearls: number; first: Square }
  | { kind: 'no-nemo'; isGame: true; at: Square };

/** What is wrong with an answer. Its words are in mistake-words.ts. */
export type AnswerMistake =
  | { kind: 'does-not-compile' | 'crash' | 'limit'; problem: Problem }
  | { kind: 'endless-push'; problem: Problem; from: Square; wanted: Direction }
  | HeaderMistake
  | { kind: 'wrong-move'; from: Square; went: Direction; wanted: Direction }
  | { kind: 'extra-move'; from: Square; went: Direction; onNemo: boolean }
  | { kind: 'bump'; bump: Bump; wanted: Direction }
  | {
      kind: 'no-move' | 'stopped-early' | 'one-short';
      at: Square;
      made: number;
      missing: number;
      wanted: Direction;
    }
  | WrongOutput
  | { kind: 'did-not-ask' | 'did-not-end' }
  /** `at` is null if Dory never moved. */
  | { kind: 'no-nemo'; isGame: false; at: Square | null; asks: boolean; bump?: Bump }
  | { kind: 'too-many-moves'; made: number; most: number; isShortest: boolean }
  | { kind: 'too-many-looks'; looks: number; most: number }
  /** `others` counts the squares that differ besides that of `first`. `squares` are all to be marked. */
  | { kind: 'wrong-world'; first: Mismatch; others: number; squares: Square[] }
  /** `got` is null if the call did not come back. */
  | { kind: 'wrong-result'; got: string | null; wanted: string; slip?: ResultSlip }
  | { kind: 'check-fails'; message: string }
  | { kind: 'idea-not-used'; idea: Idea; language: LanguageId }
  | { kind: 'idea-ruled-out'; idea: Idea; place: Place }
  | { kind: 'too-many-statements'; statements: number; most: number }
  | Loss
  | { kind: 'left-game'; made: number; loss: Loss }
  | { kind: 'not-a-maze'; text: string }
  | { kind: 'nemo-walled-in' }
  | { kind: 'not-defeated'; nemo: Square }
  | { kind: 'other-lines' }
  | { kind: 'no-prediction'; question: Question }
  | { kind: 'wrong-square'; said: Square }
  /** So many lines were `right` before the one `said`, which is null if the prediction ends there. */
  | { kind: 'wrong-lines'; right: number; said: string | null; isExtra: boolean; isSlip: boolean };

/** As much of a mistake as is the same for everyone who went wrong in that way. */
export type Category =
  | { kind: Exclude<AnswerMistake['kind'], 'wrong-move' | 'missing-output' | 'wrong-world'> }
  | { kind: 'wrong-world'; aspect: Mismatch['aspect'] }
  | { kind: 'wrong-move'; went: Direction; wanted: Direction }
  | { kind: 'missing-output'; text: string };

/** How much of a text a message shows, and so how much tells one category from another. */
export function shortened(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export function categoryOf(mistake: AnswerMistake): Category {
  const { kind } = mistake;
  if (kind === 'wrong-move') return { kind, went: mistake.went, wanted: mistake.wanted };
  if (kind === 'wrong-world') return { kind, aspect: mistake.first.aspect };
  return kind === 'missing-output' ? { kind, text: shortened(mistake.wanted!.text) } : { kind };
}
