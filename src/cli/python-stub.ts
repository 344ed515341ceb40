import { languageWithId } from '../course/lesson';
import { ABILITIES, ABILITY_NAMES } from '../program/abilities';

/** Pyright, and so VS Code, takes what this file declares to be there in every program. */
export function pythonProjectFiles(): Record<string, string> {
  const python = languageWithId('python');
  const methods = ABILITY_NAMES.map((name) => {
    const signature = python
      .signatureOf(ABILITIES[name])
      .replace(/^\((\))?/, (_, isEmpty) => (isEmpty ? '(self)' : '(self, '))
      .replaceAll('…', '...');
    return `    def ${python.spell(name)}${signature}: ...`;
  });
  const lines = [
    'from typing import Any as Hunter, Any as Pearl',
    '',
    'class Maze:',
    ...methods,
    '',
    'maze: Maze',
  ];
  return { '__builtins__.pyi': `${lines.join('\n')}\n` };
}
