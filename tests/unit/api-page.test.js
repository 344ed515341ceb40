import { expect, test } from 'vitest';
import { ABILITIES } from '../../src/program/abilities';

test('docs/api.md is made from the abilities', async () => {
  const entries = Object.entries(ABILITIES).map(
    ([name, { signature, summary }]) => `- \`maze.${name}${signature}\`\\\n  ${summary}`,
  );
  const page = `<!-- Written by tests/unit/api-page.test.js from src/program/abilities.ts. -->

# The maze API

A controller is the default export of its file, and is given the maze. \`Maze\` is a global type. Rows
and columns count from 0 at the top left, and every call has finished when it returns. A lesson offers
some of these abilities; the playground and \`dory run\` offer all.

${entries.join('\n')}

\`console.log(…)\` prints a line. \`prompt(text)\` returns the line that is typed. When Dory first lands
on Nemo, the maze prints \`Dory found Nemo!\` and the program goes on.
`;
  await expect(page).toMatchFileSnapshot('../../docs/api.md');
});
