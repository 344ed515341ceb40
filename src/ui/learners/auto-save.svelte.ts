import { linkOf, setLink, type FileHandle } from '../../browser/file-link';
import { currentLearner, isPageOutdated, ownName } from '../../browser/learner';
import type { OpenedWork } from '../../course/work-archive';
import type { Synced } from '../../course/work-file';
import { InputError } from '../../maze/input-error';
import { OWN_MAZES } from '../pages';
import { arrivals } from '../sharing/arrivals.svelte';
import { siteCourse } from '../site-course';
import { reminder } from './reminder.svelte';

const QUIET_MS = 3000;
/** Typing without a pause is saved this often, and a failure is tried again after as long. */
const LONGEST_WAIT_MS = 30_000;
const WRITING = { mode: 'readwrite' } as const;

export type FileState =
  Synced['kind'] | 'none' | 'waiting' | 'needs-permission' | 'missing' | 'failed';

export const FILE_FAULTS: Partial<Record<FileState, string>> = {
  unreadable:
    'That file is not saved work, or is damaged, or is from a newer version of the app. It was left as it is.',
  'someone-else': 'That file is not known to be yours. It was left as it is.',
  'other-course': 'That file holds work in another course. It was left as it is.',
  missing: 'The file was moved or deleted. Choose it again, or choose a folder.',
  failed: 'The file could not be written. The page will try again.',
};

/** Only one tab at a time reads, merges and writes. */
export function withFile<T>(use: () => Promise<T>): Promise<T> {
  return navigator.locks?.request(ownName('dorys-maze-file'), use) ?? use();
}

async function merge(theirs: OpenedWork): Promise<void> {
  const { describeBroughtIn, prepareWork } = await import('../sharing/carry-work');
  const result = await (await prepareWork(theirs))();
  const changed = result.outcomes.filter(({ outcome }) => outcome !== 'known');
  if (changed.length === 0) return;
  const news = `Your file has work from another computer. ${describeBroughtIn(result)}`;
  const shown = arrivals.workspace && [arrivals.workspace.key, OWN_MAZES];
  const isShown = changed.some(
    ({ workspace, outcome }) => outcome === 'taken' && shown?.includes(workspace),
  );
  if (isShown) arrivals.onWorkImported(news);
  else arrivals.news = news;
}

/** Saves the learner's work to the file of their choice as they go. */
class AutoSave {
  state = $state<FileState>('none');
  fileName = $state('');
  #handle: FileHandle | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | undefined;

  onChange(): void {
    if (!this.#handle) return;
    if (this.state === 'saved') this.state = 'waiting';
    this.#waitingSince ??= Date.now();
    this.#saveIn(Math.min(QUIET_MS, this.#waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  /** Never rejects. */
  async save(): Promise<void> {
    if (!currentLearner().hasFile) return;
    clearTimeout(this.#timer);
    this.#waitingSince = undefined;
    const state = await withFile(() => this.#sync()).catch((error: Error): FileState => {
      if (error instanceof InputError) return 'unreadable';
      return error.name === 'NotFoundError' ? 'missing' : 'failed';
    });
    this.state = state === 'saved' && this.#waitingSince !== undefined ? 'waiting' : state;
    if (state === 'changing') this.#saveIn(QUIET_MS);
    // A folder that is kept in step with a server may hold half a file for a moment.
    else if (FILE_FAULTS[state]) this.#saveIn(LONGEST_WAIT_MS);
  }

  /** The browser asks only in answer to a click. */
  async allow(): Promise<void> {
    await this.#handle?.requestPermission(WRITING).catch(() => {});
    await this.save();
  }

  /** With null, it stops saving. The file that was in use stays as it is. */
  async use(handle: FileHandle | null): Promise<void> {
    const { owner } = await siteCourse;
    await withFile(() => setLink(owner, handle && { handle }));
    await this.save();
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), ms);
  }

  async #sync(): Promise<FileState> {
    if (isPageOutdated()) return this.state;
    const { owner } = await siteCourse;
    const link = await linkOf(owner);
    this.#handle = link?.handle;
    if (!link) return 'none';
    this.fileName = link.handle.name;
    if ((await link.handle.queryPermission(WRITING)) !== 'granted') return 'needs-permission';
    const [{ syncFile }, { gatherWork }] = await Promise.all([
      import('../../course/work-file'),
      import('../sharing/carry-work'),
    ]);
    const startedAt = Date.now();
    const keeper = { ids: currentLearner().handInIds, gather: gatherWork, merge };
    const synced = await syncFile(link.handle, link.written, keeper);
    if (synced.kind === 'saved') {
      await setLink(owner, { ...link, written: synced.written });
      await reminder.onCopied(startedAt);
    }
    return synced.kind;
  }
}

export const autoSave = new AutoSave();
