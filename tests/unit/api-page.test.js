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

An **ability** is something that Dory can do. This page lists them all. A lesson offers only some of them,
and its **Reference** tab shows which. The playground and \`dory run\` offer all.

Each ability is written twice: first in TypeScript, and then in [Python](python.md). The word after the
brackets is the type of its result. \`boolean\` and \`bool\` mean true or false, which Python writes as \`True\`
and \`False\`. \`void\` and \`None\` mean that it returns nothing.

In TypeScript, your program is the function after \`export default\`. It gets \`maze\` as its parameter, and
the type \`Maze\` needs no import. In Python, \`maze\` is always there.
[Your first program](first-program.md) shows both.

- Rows and columns count from 0 at the top left.
- Each call finishes before the next one starts.
- When Dory first lands on Nemo, the maze prints \`Dory found Nemo!\`. Your program continues.
- In a strict lesson, a bump ends the run. So does a take or a put that fails.

${sections.join('\n\n')}

## The console

To print a line, call \`console.log(…)\` in TypeScript, or \`print(…)\` in Python. To ask for input, call
\`prompt(text)\` in TypeScript, or \`input(text)\` in Python. Both return the text that was typed.

The rest of this page is about TypeScript. Values print as in Node, but each on one line, and at most four
levels deep. An error prints without its call stack. If the first value is text, each \`%s\`, \`%d\`, \`%i\`,
\`%f\`, \`%j\`, \`%o\` or \`%O\` in it is replaced by the next value. So \`console.log('%d shells', 3)\` prints
\`3 shells\`.

${consoleEntries.join('\n')}

For the rest of JavaScript, see [What a program can reach](limits.md#what-a-program-can-reach).
`;
  await expect(page).toMatchFileSnapshot('../../docs/api.md');
});
