import { describe, expect, test } from 'vitest';
import { explains, mend, reviewOf } from './reviewing';

const HEAD = 'export default function controller(maze: Maze) {';

describe('a lost inner brace, with the other closers moved by the editor', () => {
  const nested = (...lines) =>
    [HEAD, '  while (a) {', '    if (b) {', '      c();', ...lines].join('\n');
  const OTHERWISE = ['    else {', '      d();', '    }'];

  test.each([
    [3, 4, ['  }', '}']],
    [3, 4, ['  }', '  }']],
    [3, 4, ['    d();', '  }', '}']],
    [3, 4, ['    d();', '    }', '}']],
    [3, 4, ['    d();', '    }', '  }']],
    [3, 4, ['    d();', '    }', '  e();', '  }']],
    [3, 4, [...OTHERWISE, '  }', '}']],
    [3, 4, [...OTHERWISE, '    }', '  }']],
    [3, 4, [...OTHERWISE.map((line) => `  ${line}`), '    }', '  }']],
    [3, 4, [...OTHERWISE.map((line) => `  ${line}`), '  }', '}']],
    [5, 6, ['    } else {', '      d();', '  }', '}']],
    [5, 6, ['    } else {', '      d();', '    e();', '    }', '  }']],
  ])('line %i is closed after line %i in %j', (line, last, rest) => {
    const text = nested(...rest);
    const { problem } = reviewOf(text);
    expect(problem).toMatchObject({
      line,
      message: expect.stringContaining(`after line ${last}.`),
    });
    expect(reviewOf(mend(text, problem)).problem).toBeNull();
  });

  test.each([
    ['  }', 6],
    ['}', 5],
  ])('where an outer brace could as well be the lost one, both are named: %j', (closer, last) => {
    const { message } = reviewOf(nested('    }', closer)).problem;
    expect(message).toContain(`add “}” after line ${last}`);
    expect(message).toContain('the “{” on line 3 that needs one');
  });
});

describe('a keyword before a member of a class', () => {
  const inClass = (member) => `class Bag {\n  ${member}\n}`;
  explains(
    [
      ['function', '@add(item: string) {\n  }'],
      ['function', 'private @add() {}'],
      ['function', '@constructor() {}'],
      ['let', '@items: string[] = [];'],
      ['let', 'private @size = 0;'],
      ['const', '@limit = 3;'],
      ['var', '@count;'],
    ].map(([word, member]) => [
      inClass(member.replace('@', `${word} `)),
      3,
      `Remove “${word}”`,
      inClass(member.replace('@', '')),
    ]),
  );
});

describe('a type in a call', () => {
  explains([
    ["around(maze: Maze, 'right');", 2, 'Remove “: Maze”', "around(maze, 'right');"],
    ['new Walker(1, way: string);', 2, 'Remove “: string”', 'new Walker(1, way);'],
    ["maze.move(direction: 'up');", 2, 'Remove “direction:”', "maze.move('up');"],
    ['go(row: here);', 2, 'only the value'],
    ['go(rows: number[]);', 2, 'Remove “: number[]”', 'go(rows);'],
  ]);
});

describe('a sign missing beside a string', () => {
  explains([
    ["console.log('From column ' start);", 2, '”. To join them into one text, put “+”'],
    ['console.log(start " steps");', 2, 'put “+”'],
    ["const text = 'Row ' row;", 2, 'put “+”'],
    ["const ways = ['up' 'down'];", 2, 'Check for a comma'],
    ['go(row column);', 2, 'Check for a comma'],
  ]);
});
