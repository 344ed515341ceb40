// How a learner's work grew. It is for a conversation, and no score rests on it.
import type { Files } from './lesson-source';

/** Whose work a hand-in is. The id stays with them when they change their name or their computer. */
export interface Learner {
  id: string;
  /** Empty until they give one. */
  name: string;
}

/** Times are in milliseconds since 1970, by the learner's own clock. */
export interface PastVersion {
  id: string;
  savedAt: number;
  files: Files;
  passed?: boolean;
}

export type WorkEvent = { id: string; at: number } & (
  | { kind: 'check'; passed: boolean; score: number }
  /** Hints count from 1. */
  | { kind: 'hint'; number: number }
  | { kind: 'paste'; characters: number; lines: number }
);

/** Of one workspace, oldest first. */
export interface WorkHistory {
  versions: PastVersion[];
  events: WorkEvent[];
}
