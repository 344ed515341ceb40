import type { AbilityName } from '../../../../program/abilities';
import type { FunctionNode } from '../../compile/syntax-tree';
import type { Finding } from '../finding';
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
  members: Members;
  /** The function that Run calls, if it is in this file. */
  controller: FunctionNode | null;
}

export interface Doubt extends Finding {
  /** Running the node `at` throws an exception whose message holds these words. */
  raises?: string;
  /** The function in which it is thrown, where that is not at the node itself. */
  raisesIn?: FunctionNode;
}

/** A generator, so that a file with thousands of mistakes is not searched for them all. */
export type Rule = (subject: Subject) => Iterable<Doubt>;

export const NOT_A_FUNCTION = 'not a function';
