import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { PREDICTION_FILE } from '../../course/lesson';
import { sortFile, type Sorted } from '../../course/sort-file';
import { isCodeFile, languageOf } from '../../languages';
import type { Language } from '../../languages/language';
import { InputError } from '../../maze/input-error';
import type { Workspace } from '../workbench/workspace.svelte';
import { receive } from './received';

/** What the page has to receive a file with. */
interface Receiver {
  workspace: Workspace | null;
  switchLanguage(id: Language['id']): Promise<void>;
  onWorkImported(news: string): void;
}

type OpenMaze = (file: File) => Promise<void>;

/** An answer to a lesson of calls may export its function, which makes it look like a helper. */
function tabFor({ name, text }: { name: string; text: string }, workspace: Workspace): string {
  const { lesson, mainFile } = workspace.activity;
  const words = text.split(/[^\p{ID_Continue}$]+/u);
  const isAnswer = lesson?.calls?.names.every((called) => words.includes(called));
  return isAnswer && !Object.hasOwn(workspace.files, name) ? mainFile : name;
}

/** The language of a program that is for another editor than this one. */
function otherLanguageOf(sorted: Sorted, { activity }: Workspace): Language | undefined {
  const names =
    sorted.kind === 'tab'
      ? [sorted.name]
      : sorted.kind === 'answer'
        ? Object.keys(sorted.files)
        : [];
  const languages = names.filter(isCodeFile).map(languageOf);
  return activity.takesFiles && !languages.includes(activity.language) ? languages[0] : undefined;
}

/** Throws InputError. */
export async function openFile(file: File, receiver: Receiver, openMaze: OpenMaze): Promise<void> {
  if (file.size > MAX_ARCHIVE_BYTES)
    throw new InputError('A zip can be at most 50 MB, and any other file 20 MB.');
  const { workspace } = receiver;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const sorted = await sortFile(file.name, bytes, Object.keys(workspace?.files ?? {}));
  const other = workspace && otherLanguageOf(sorted, workspace);
  if (other) {
    const { language, languages, isShared } = workspace.activity;
    if (isShared || !languages.includes(other.id))
      throw new InputError(
        `This is a ${other.name} program, and this page takes only ${language.name}.`,
      );
    await receiver.switchLanguage(other.id);
    if (receiver.workspace?.activity.language !== other)
      throw new InputError(`The page could not be opened in ${other.name}. Try again.`);
    return openFile(file, receiver, openMaze);
  }
  switch (sorted.kind) {
    case 'maze':
      if (workspace?.activity.question)
        throw new InputError(`This lesson keeps its own maze. It opens only a ${PREDICTION_FILE}.`);
      return openMaze(file);
    case 'parcel':
      location.hash = await receive(sorted.packed);
      return;
    case 'work': {
      const news = await (await import('../learners/open-hand-in')).openHandIn(sorted.work);
      if (news) receiver.onWorkImported(news);
      return;
    }
    case 'answer':
    case 'tab':
      if (!workspace)
        throw new InputError(
          'This is a program. Go to its lesson or the playground, and open it there.',
        );
      if (sorted.kind === 'tab')
        workspace.openTab(tabFor(sorted, workspace), sorted.text, file.name);
      else workspace.openAnswer(sorted.files, file.name);
  }
}
