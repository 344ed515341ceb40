/** What to say about a name from elsewhere, and the text to put in its place if there is one. */
type Translation = [message: string, replacement?: string];

const python = (advice: string): string => `“$&” is Python. In TypeScript, ${advice}.`;
const java = (advice: string): string => `“$&” is Java. In TypeScript, ${advice}.`;
const word = (ours: string): Translation => [python(`write “${ours}”`), ours];
const small = (ours: string): Translation => [`Write “${ours}” in small letters.`, ours];

/** In the texts, `$&` stands for the name and `$1` for the pattern's group. */
const TRANSLATIONS: [RegExp, ...Translation][] = [
  [/^True$/, ...word('true')],
  [/^False$/, ...word('false')],
  [/^TRUE$/, ...small('true')],
  [/^FALSE$/, ...small('false')],
  [/^NULL$/, ...small('null')],
  [/^None$/, ...word('null')],
  [/^self$/, ...word('this')],
  [/^print$/, ...word('console.log')],
  [/^input$/, ...word('prompt')],
  [/^str$/, ...word('String')],
  [/^float$/, ...word('Number')],
  [/^not$/, ...word('!')],
  [/^(abs|min|max|round)$/, ...word('Math.$&')],
  [/^(floor|ceil|sqrt|random)$/, 'This belongs to Math. Write “Math.$&”.', 'Math.$&'],
  [/^len$/, python('the length of a list or a text is “list.length”')],
  [/^range$/, python('count with “for (let i = 0; i < …; i++)”')],
  [/^pass$/, python('a block that does nothing is just “{ }”')],
  [
    /^int$/,
    'TypeScript has no “int”. Use “Number(text)” to read a number, and “Math.floor(…)” for a whole one.',
  ],
  [/^(elif|elseif|elsif)$/i, 'TypeScript has no “$&”. Write “else if (…) {”.', 'else if'],
  [
    /^(println|printf|puts|alert|log)$/,
    'There is no “$&” here. To print, write “console.log”.',
    'console.log',
  ],
  [/^(System|Scanner)$/, java('print with “console.log(…)” and read a line with “prompt(…)”')],
  [/^(Integer|Double)$/, java('“Number(text)” turns text into a number')],
  [/^(ArrayList|LinkedList)$/, java('a list is an array: start with “[]” and add with “push”')],
  [/^Hash(Set|Map)$/, java('write “$1”'), '$1'],
  [
    /^(sleep|wait|delay|Thread)$/,
    'There is no “$&” here, and no need to wait. Call the moves one after another, and the maze shows them one at a time.',
  ],
];

/** Names that are also fine for a variable, and so are another language's only when called. */
const ONLY_CALLED =
  /^(input|str|float|not|abs|min|max|round|floor|ceil|sqrt|random|len|range|log|sleep|wait|delay)$/;

export function translate(name: string, called: boolean): Translation | undefined {
  if (!called && ONLY_CALLED.test(name)) return undefined;
  const [pattern, ...texts] = TRANSLATIONS.find(([one]) => one.test(name)) ?? [];
  return pattern && (texts.map((text) => name.replace(pattern, text!)) as Translation);
}
