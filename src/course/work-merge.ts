// Bringing a hand-in's work in beside what is here. Nothing that is here is taken away.
import { digestOf } from './lesson-changes';
import type { Files } from './lesson-source';
import { UNDATED } from './undated';
import type { PastVersion } from './work-history';

export interface Merge {
  /** To store. One with the id of a version that is here is a later state of that version. */
  versions: PastVersion[];
  /** Of the file's newest code. `older` and `undated` are in History only. */
  outcome: 'taken' | 'known' | 'older' | 'undated';
}

const digestOfFiles = (files: Files): string =>
  digestOf(JSON.stringify(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))));

/** `here` is newest first, and the file's `history` oldest first. */
export function mergeVersions(
  workspace: string,
  here: PastVersion[],
  files: Files,
  history: PastVersion[],
): Merge {
  const digest = digestOfFiles(files);
  const isSame = (version: PastVersion): boolean => digestOfFiles(version.files) === digest;
  const [newest, last] = [here[0], history.at(-1)];
  const isKnown = here.some(isSame);
  if (!last && isKnown) return { versions: [], outcome: 'known' };

  // Files that differ from their history's end were edited in the zip, and so came after it.
  const savedAt = last
    ? last.savedAt + 1
    : Math.min(UNDATED, (here.at(-1)?.savedAt ?? Infinity) - 1);
  const theirs =
    last && isSame(last)
      ? history
      : [...history, { id: digestOf(`${workspace} ${digest} ${savedAt}`), savedAt, files }];
  const head = theirs.at(-1)!;
  const isTaken = !newest || head.savedAt > newest.savedAt;
  const onlyHere = here.filter(({ id }) => !theirs.some((each) => each.id === id));
  const timesHere = new Set(onlyHere.map((own) => own.savedAt));
  const versions = theirs
    // At equal times, what is here stays in front.
    .map((each) => (timesHere.has(each.savedAt) ? { ...each, savedAt: each.savedAt - 1 } : each))
    .filter(({ id, savedAt }) => !here.some((own) => own.id === id && own.savedAt >= savedAt));
  if (isTaken) return { versions, outcome: newest && isSame(newest) ? 'known' : 'taken' };
  if (isKnown || !versions.some(({ id }) => id === head.id)) return { versions, outcome: 'known' };
  return { versions, outcome: head.savedAt > UNDATED ? 'older' : 'undated' };
}

/** Drawn mazes have no History to be had back from, so both sets are kept. */
export function withMazes(own: Files, others: Files): Files {
  const all = { ...own };
  for (const [name, text] of Object.entries(others)) {
    if (Object.values(all).includes(text)) continue;
    const stem = name.replace(/( \d+)?\.txt$/, '');
    let free = name;
    for (let number = 1; Object.hasOwn(all, free); number++) free = `${stem} ${number}.txt`;
    all[free] = text;
  }
  return all;
}
