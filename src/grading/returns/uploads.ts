import { readLabels, type Label } from '../download/platforms';
import type { Student } from '../table/table';

/** A file or folder that a platform named. */
export interface Upload {
  name: string;
  label: Label;
}

/** The newest first. */
export function uploadsOf({ uploads }: Student): Upload[] {
  const names = new Set(uploads.map((path) => path.split('/', 1)[0]!));
  return [...readLabels([...names])]
    .map(([name, label]) => ({ name, label }))
    .sort(
      ({ label: a }, { label: b }) =>
        (b.submittedAt ?? '').localeCompare(a.submittedAt ?? '') || b.upload - a.upload,
    );
}

/** The index of the last download that brought a new hand-in of theirs, or -1. */
export function lastDownloadOf({ attempts, lastDownload }: Student): number {
  const answers = Object.values(attempts).flat();
  return lastDownload ?? Math.max(-1, ...answers.map(({ download }) => download));
}
