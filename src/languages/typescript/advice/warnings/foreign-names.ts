/** What to say about a name from elsewhere, and the text to put in its place if there is one. */
export type Translation = [message: string, replacement?: string];

const python = (name: string, advice: string): string =>
  `“${name}” is Python. In TypeScript, ${advice}.`;
const word = (name: string, ours: string): Translation => [python(name, `write “${ours}”`), ours];

const TRANSLATIONS: [RegExp, (name: string) => Translation][] = [
  [/^(True|False)$/, (name) => word(name, name.toLowerCase())],
  [
    /^(TRUE|FALSE|NULL)$/,
    (name) => [`Write “${name.toLowerCase()}” in small letters.`, name.toLowerCase()],
  ],
  [/^None$/, (name) => word(name, 'null')],
  [/^self$/, (name) => word(name, 'this')],
  [/^print$/, (name) => word(name, 'console.log')],
  [/^input$/, (name) => word(name, 'prompt')],
  [/^str$/, (name) => word(name, 'String')],
  [/^float$/, (name) => word(name, 'Number')],
  [/^not$/, (name) => word(name, '!')],
  [/^(abs|min|max|round)$/, (name) => word(name, `Math.${name}`)],
  [
    /^(floor|ceil|sqrt|random)$/,
    (name) => [`This belongs to Math. Write “Math.${name}”.`, `Math.${name}`],
  ],
  [/^len$/, (name) => [python(name, 'the length of a list or a text is “list.length”')]],
  [/^range$/, (name) => [python(name, 'count with “for (let i = 0; i < …; i++)”')]],
  [/^pass$/, (name) => [python(name, 'a block that does nothing is just “{ }”')]],
  [
    /^int$/,
    () => [
      'TypeScript has no “int”. Use “Number(text)” to read a number, and “Math.floor(…)” for a whole one.',
    ],
  ],
  [
    /^(elif|elseif|elsif)$/i,
    (name) => [`TypeScript has no “${name}”. Write “else if (…) {”.`, 'else if'],
  ],
  [
    /^(println|printf|puts|alert|log)$/,
    (name) => [`There is no “${name}” here. To print, write “console.log”.`, 'console.log'],
  ],
  [
    /^(System|Scanner)$/,
    (name) => [
      `“${name}” is Java. In TypeScript, print with “console.log(…)” and read a line with “prompt(…)”.`,
    ],
  ],
  [
    /^(Integer|Double)$/,
    (name) => [`“${name}” is Java. In TypeScript, “Number(text)” turns text into a number.`],
  ],
  [
    /^(ArrayList|LinkedList)$/,
    (name) => [
      `“${name}” is Java. In TypeScript, a list is an array: start with “[]” and add with “push”.`,
    ],
  ],
  [
    /^Hash(Set|Map)$/,
    (name) => [`“${name}” is Java. In TypeScript, write “${name.slice(4)}”.`, name.slice(4)],
  ],
  [
    /^(sleep|wait|delay|Thread)$/,
    (name) => [
      `There is no “${name}” here, and no need to wait. Call the moves one after another, and the maze shows them one at a time.`,
    ],
  ],
];

/** Names that are also fine for a variable, and so are another language's only when called. */
const ONLY_CALLED =
  /^(input|str|float|not|abs|min|max|round|floor|ceil|sqrt|random|len|range|log|sleep|wait|delay)$/;

export function translate(name: string, called: boolean): Translation | undefined {
  if (!called && ONLY_CALLED.test(name)) return undefined;
  return TRANSLATIONS.find(([pattern]) => pattern.test(name))?.[1](name);
}
