import type { Language } from '../../languages/language';
import type { Workspace } from '../workbench/workspace.svelte';

/** What the page has to receive a file with, and what became of the last one. */
class Arrivals {
  /** The editor's, while there is one. */
  workspace: Workspace | null = null;
  /** Opens the same page in another language. Once it is done, `workspace` is that language's. */
  switchLanguage!: (id: Language['id']) => Promise<void>;
  /** A maze file, until the maze pane takes it. */
  maze = $state.raw<File | null>(null);
  news = $state('');
  /** Counts the times that saved work was replaced, which an open page has to read again. */
  imports = $state(0);

  onWorkImported(news: string): void {
    this.news = news;
    this.imports++;
  }
}

export const arrivals = new Arrivals();

/** A page with no maze pane leaves it to the playground's. */
async function toMazePane(file: File): Promise<void> {
  arrivals.maze = file;
  if (!arrivals.workspace) location.hash = '#/playground';
}

/**
 * Sends each file where it belongs, by what it is, wherever it was dropped or opened. Gives a
 * sentence for each one that could not be opened, and never rejects.
 */
export async function openFiles(files: File[], openMaze = toMazePane): Promise<string> {
  const faults: string[] = [];
  for (const file of files) {
    try {
      await (await import('./open-file')).openFile(file, arrivals, openMaze);
    } catch (error) {
      faults.push(`${file.name}: ${(error as Error).message}`);
    }
  }
  return faults.join(' ');
}

/** Without this, a browser leaves the page to show a file that is dropped on it. */
export function allowFileDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}
