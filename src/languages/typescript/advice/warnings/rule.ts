import type { AbilityName } from '../../../../program/abilities';
import type { Cause } from '../../../../program/problem';
import type { FunctionNode } from '../../compile/syntax-tree';
import type { Mistake } from '../mistake';
import type { Code } from './code';
import type { Kinds } from './kinds';
import type { Members } from './members';
import type { Scopes } from './scopes';

/** All that a rule may ask about one file. */
export interface Subject {
  code: Code;
  scopes: Scopes;
  kinds: Kinds;
  offered: readonly AbilityName[];
  /** The functions at the top of this file that the lesson calls. */
  called: readonly string[];
  members: Members;
  /** The function that Run calls, if it is in this file. */
  controller: FunctionNode | null;
}

export interface LikelyMistake extends Mistake {
  /** Its name is the text at `at`, unless it gives another. */
  cause?: Cause;
  /** Running the node `at` throws, for that cause: on the spot, or inside this function. */
  throws?: boolean | FunctionNode;
}

/** A generator, so that a file with thousands of mistakes is not searched for them all. */
export type Rule = (subject: Subject) => Iterable<LikelyMistake>;
