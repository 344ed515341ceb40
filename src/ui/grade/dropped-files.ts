/** A file that the teacher gave. In a folder, its path starts with the folder's name. */
export interface Given {
  path: string;
  file: File;
}

export function givenOf(files: Iterable<File>): Given[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  // A browser gives a large folder in several parts, and then an empty one.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (part.length === 0) return all;
    all.push(...part);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isDirectory) {
    const inside = await entriesIn(entry as FileSystemDirectoryEntry);
    return (await Promise.all(inside.map(filesUnder))).flat();
  }
  const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
  return [{ path: entry.fullPath.replace(/^\//, ''), file }];
}

/** Call it during the event, since a browser empties `items` after that. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given[]> {
  const readings = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : givenOf(file ? [file] : []);
  });
  return (await Promise.all(readings)).flat();
}
