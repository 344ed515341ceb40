import type { Language, Outline, Reader } from '../../languages/language';
import { readerFor } from '../../languages/parts';
import { orUnusable, type UnusableWork, type Allowance } from './allowance';
import { earlierStemsOf, folderOf, nameOf, stemOf, type OwnFile } from './file-names';

/** This bounds the search in a folder of thousands of files. */
const MAX_NAMESAKES = 20;

interface Imported {
  file: OwnFile;
  /** Where the compiler will look for it. */
  path: string;
  isGuess: boolean;
}

/** One student's code files in one language, each read and parsed at most once. */
export class CodeFiles {
  reader!: Reader;
  private readonly texts = new Map<OwnFile, string | UnusableWork>();
  private readonly outlines = new Map<OwnFile, Outline>();
  private readonly byStem = new Map<string, OwnFile[]>();

  /** `files` has the newest first. */
  constructor(
    readonly language: Language,
    readonly files: OwnFile[],
    private readonly allowance: Allowance,
  ) {
    for (const file of files) {
      for (const stem of earlierStemsOf(nameOf(file.path))) {
        const alike = this.byStem.get(stem) ?? [];
        this.byStem.set(stem, alike);
        if (alike.length < MAX_NAMESAKES) alike.push(file);
      }
    }
  }

  /** A file must be loaded before its reader, text or outline is asked for. */
  async load(files: OwnFile[]): Promise<void> {
    this.reader ??= await readerFor(this.language.mainFile);
    for (const file of files.filter((each) => !this.texts.has(each)))
      this.texts.set(file, await orUnusable(this.allowance.code(file)));
  }

  /** The files that have this one's name, or had it before they were copied. */
  namesakes(path: string): OwnFile[] {
    return this.byStem.get(stemOf(nameOf(path))) ?? [];
  }

  text(file: OwnFile): string | UnusableWork {
    return this.texts.get(file)!;
  }

  outline(file: OwnFile): Outline {
    const text = this.text(file);
    const outline =
      this.outlines.get(file) ?? this.reader.outlineOf(typeof text === 'string' ? text : '');
    this.outlines.set(file, outline);
    return outline;
  }

  /** The file that a TypeScript import means. A platform may have renamed it, or dropped its folder. */
  imported(importer: string, request: string): Imported | null {
    const { resolveImport } = this.reader;
    const wanted = resolveImport(importer, request, () => '');
    if (!wanted) return null;
    const alike = this.namesakes(wanted);
    const inPlace = alike.filter(
      ({ path }) => folderOf(path).toLowerCase() === folderOf(wanted).normalize().toLowerCase(),
    );
    const isExact = ({ path }: OwnFile): boolean =>
      resolveImport(importer, request, (name) => (name === path ? '' : undefined)) !== null;
    const [file] = (inPlace.length > 0 ? inPlace : alike).toSorted(
      (a, b) => b.upload - a.upload || Number(isExact(b)) - Number(isExact(a)),
    );
    if (!file) return null;
    const isCanvasCopy = file.upload > 0 && inPlace.length === 1;
    const isGuess = stemOf(file.path) !== stemOf(wanted) && !isCanvasCopy;
    return { file, path: isExact(file) ? file.path : wanted, isGuess };
  }
}
