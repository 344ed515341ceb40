const VALUES = '...values: unknown[]';
const LABEL = 'label?: string';

/** The console's methods, each with its parameters and its help in the editor. */
export const CONSOLE = {
  log: [VALUES, 'Prints the values on one line of the console, with spaces between them.'],
  info: [VALUES, 'The same as log.'],
  warn: [VALUES, 'The same as log.'],
  error: [VALUES, 'The same as log.'],
  debug: [VALUES, 'The same as log.'],
  dirxml: [VALUES, 'The same as log.'],
  dir: ['value: unknown, options?: { depth?: number | null }', 'Prints one value, to any depth.'],
  table: ['data: unknown, columns?: readonly string[]', 'Prints an array or an object as a table.'],
  assert: [`condition: unknown, ${VALUES}`, 'Prints “Assertion failed” if the condition is false.'],
  trace: [VALUES, 'Prints the values after “Trace:”.'],
  group: [VALUES, 'Prints the values, and indents the lines that follow until groupEnd.'],
  groupCollapsed: [VALUES, 'The same as group.'],
  groupEnd: ['', 'Ends the indent of the last group.'],
  count: [LABEL, 'Prints how many times it has been called with this label.'],
  countReset: [LABEL, 'Starts the count for this label again.'],
  time: [
    LABEL,
    'Starts a timer. The clock here gains 1 ms each time it is read, so it cannot measure speed.',
  ],
  timeLog: [`${LABEL}, ${VALUES}`, 'Prints a timer.'],
  timeEnd: [LABEL, 'Prints a timer, and ends it.'],
  clear: ['', 'Does nothing here.'],
  profile: [LABEL, 'Does nothing here.'],
  profileEnd: [LABEL, 'Does nothing here.'],
  timeStamp: [LABEL, 'Does nothing here.'],
} satisfies Record<string, [parameters: string, summary: string]>;

export type ConsoleMethod = keyof typeof CONSOLE;
