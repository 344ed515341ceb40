import type { Files } from '../../course/lesson-source';
import { lineAfterEdit, sameLine, type FileLine } from '../../program/breakpoints';
import type { SessionTools } from './session-tools';

interface Breakpoint extends FileLine {
  /** The line that it was put on. It goes back there once that holds a statement again. */
  home: number;
}

/**
 * The lines at which a run pauses, which either editor shows. The compiler's worker places them,
 * and answers in order, so they are in place before a Run that is pressed later has its program.
 */
export class Breakpoints {
  lines = $state.raw<Breakpoint[]>([]);
  #files: Files = {};

  constructor(private readonly compiler: SessionTools['compiler']) {}

  async toggle({ file, line }: FileLine): Promise<void> {
    const text = this.#files[file];
    if (text === undefined || this.#remove({ file, line })) return;
    const [placed] = await this.compiler.pauseLines(text, [line], file).catch(() => [line]);
    const now = this.#files[file];
    const home = placed && now !== undefined && lineAfterEdit(text, now, placed);
    if (home && !this.#remove({ file, line: home }))
      this.lines = [...this.lines, { file, line: home, home }];
  }

  /** Keeps each breakpoint with its statement as the program's files change. */
  follow(files: Files): void {
    const before = this.#files;
    this.#files = files;
    this.lines = this.lines.flatMap(({ file, line, home }) => {
      if (!Object.hasOwn(files, file)) return [];
      const moved = (old: number): number | null => lineAfterEdit(before[file]!, files[file]!, old);
      const newHome = moved(home);
      return newHome === null ? [] : { file, home: newHome, line: moved(line) ?? newHome };
    });
    for (const [file, text] of Object.entries(files)) {
      if (text !== before[file]) void this.#place(file, text);
    }
  }

  async #place(file: string, text: string): Promise<void> {
    const own = this.lines.filter((breakpoint) => breakpoint.file === file);
    if (own.length === 0) return;
    const homes = own.map(({ home }) => home);
    const lines = await this.compiler.pauseLines(text, homes, file).catch(() => homes);
    if (this.#files[file] !== text) return;
    this.lines = this.lines.flatMap((breakpoint) => {
      const line = breakpoint.file === file ? lines[homes.indexOf(breakpoint.home)] : undefined;
      return line === null ? [] : { ...breakpoint, line: line ?? breakpoint.line };
    });
  }

  /** Returns whether there was a breakpoint on the line. */
  #remove(line: FileLine): boolean {
    const count = this.lines.length;
    this.lines = this.lines.filter((breakpoint) => !sameLine(breakpoint, line));
    return this.lines.length < count;
  }
}
