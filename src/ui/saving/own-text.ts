import type { VersionStore } from '../../browser/work-store';
import type { Files } from '../../course/lesson-source';

/** An editor indents what is pasted, and Format changes quotes and semicolons. */
const wordsOf = (text: string): string => text.replace(/[\s'";,]/g, '');

/** Whether pasted text is in `known`, or anywhere in the learner's other workspaces of this course. */
export async function isOwnText(
  text: string,
  known: Files[],
  store: VersionStore,
  workspace: string,
): Promise<boolean> {
  const words = wordsOf(text);
  const isIn = (files: Files): boolean =>
    Object.values(files).some((own) => wordsOf(own).includes(words));
  if (known.some(isIn)) return true;
  for (const other of (await store.workspaces?.()) ?? []) {
    if (other === workspace || other.startsWith('shared-code/')) continue;
    if ((await store.versions(other)).some(({ files }) => isIn(files))) return true;
  }
  return false;
}
