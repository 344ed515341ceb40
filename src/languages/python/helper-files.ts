import type { Source } from '../../program/program';
import listed from './modules.json' with { type: 'json' };

const KEYWORDS = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield`.split(/\s+/);
/** A file of one of these names either cannot be imported, or hides what the name stands for. */
const TAKEN = [...KEYWORDS, ...listed.standard, ...listed.robots, 'maze'];

/** What is wrong with this name for a new file, given without its ending. */
export function faultOfHelperName(stem: string): string | null {
  if (!/^\p{L}[\p{L}\d_]{0,39}$/u.test(stem))
    return 'Start with a letter, and use letters, digits and _, as in my_moves.py.';
  if (TAKEN.includes(stem))
    return `“${stem}” already means something in Python. Pick another name, such as my_${stem}.py.`;
  return null;
}

/** A program that only imports this file, so that the file is read as a helper. */
export function programImporting(file: string, files: Source['files']): Source {
  const entry = '_importer.py';
  const name = file.replace(/\.py$/, '').replaceAll('/', '.');
  return { entry, files: { ...files, [entry]: `import ${name}\n` } };
}
