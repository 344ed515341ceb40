import { expect, test } from 'vitest';
import { entryOfAbility } from '../../src/languages/python/editor/entries';
import { typescript } from '../../src/languages/typescript';
import { ABILITIES, ABILITY_NAMES, groupsOf } from '../../src/program/abilities';
import { CONSOLE } from '../../src/languages/typescript/console-methods';

test('docs/api.md is made from the abilities', async () => {
  const entry = (name) => {
    const inPython = entryOfAbility(name);
    return [
      `- \`maze.${name}${typescript.signatureOf(ABILITIES[name])}\``,
      `\`maze.${inPython.name}${inPython.signature}\``,
      ABILITIES[name].summary,
    ].join('\\\n  ');
  };
  const groups = groupsOf(ABILITY_NAMES);
  expect(groups.flatMap(({ names }) => names).sort()).toEqual(ABILITY_NAMES.toSorted());
  const sections = groups.map(
    ({ title, names }) => `## ${title}\n\n${names.map(entry).join('\n')}`,
  );
  const consoleEntries = Object.entries(CONSOLE).map(
    ([name, [, summary]]) => `- \`console.${name}\`: ${summary}`,
  );
  const page = `<!-- Written by tests/unit/api-page.test.js from src/program/abilities.ts and console-methods.ts. -->

# The maze API

Each ability is given as TypeScript writes it, and then as Python does. In TypeScript, a controller is
the default export of its file, and is given the maze. \`Maze\` is a global type. A [Python](python.md)
program runs from the top, \`maze\` is always there, and true and false are \`True\` and \`False\`.

Rows and columns count from 0 at the top left, and every call has finished when it returns. A lesson offers
some of these abilities; the playground and \`dory run\` offer all.

\`console.log(…)\`, or Python's \`print(…)\`, prints a line. \`prompt(text)\`, or Python's \`input(text)\`,
returns the line that is typed. When Dory first lands
on Nemo, the maze prints \`Dory found Nemo!\` and the program goes on. In a strict lesson, a bump,
or a take or put that fails, ends the run.

${sections.join('\n\n')}

## TypeScript's console

Values print as in Node, but each on one line and four levels deep. An error prints without its
stack. In a first value that is text, \`%s\`, \`%d\`, \`%i\`, \`%f\`, \`%j\`, \`%o\` and \`%O\` stand for the
values after it.

${consoleEntries.join('\n')}

For the rest of JavaScript, see [What a program can reach](limits.md#what-a-program-can-reach).
`;
  await expect(page).toMatchFileSnapshot('../../docs/api.md');
});
