/** A fenced block of a Markdown text. */
export interface Fence {
  /** The words after its opening mark, such as `ts` and `no-run`, in small letters. */
  words: string[];
  /** Where those words start in the text, and where the block starts and ends. */
  wordsAt: number;
  start: number;
  end: number;
  /** Without the indentation that it has inside a list. */
  code: string;
}

/** Its opening mark may follow the bullet or number of a list's item. */
const FENCE =
  /^(([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}|~{3,}))([^`\n]*)\n([^]*?)^[ \t]*\3[`~]*[ \t]*$/gm;

export function fencesIn(text: string): Fence[] {
  return Array.from(text.matchAll(FENCE), (match) => {
    const [all, opening = '', indent = '', , info = '', code = ''] = match;
    return {
      words: info.toLowerCase().trim().split(/\s+/),
      wordsAt: match.index + opening.length,
      start: match.index,
      end: match.index + all.length,
      code: code.replace(new RegExp(`^[ \\t]{0,${indent.length}}`, 'gm'), ''),
    };
  });
}
