// What Run and Check must agree on, where a lesson judges how a program is written.
import { languageOf } from '../languages';
import type { Source } from '../program/program';
import type { Case } from './lesson';
import type { Files } from './lesson-source';

/** The lesson's helper files that are as it gave them, and so not the learner's work. */
export function givenFiles({ entry, files }: Source, starter: Files): string[] {
  const { mainFile } = languageOf(entry);
  return Object.keys(starter).filter(
    (name) => name !== mainFile && files[name]?.trim() === starter[name]!.trim(),
  );
}

/** Code in a text would hide from a rule on what to avoid, or on the number of statements. */
export function forbidsEval({ goal }: Case): boolean {
  return !!goal.avoids?.length || goal.maxStatements !== undefined;
}
