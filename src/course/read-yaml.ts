import { closest } from 'fastest-levenshtein';
import { parse, YAMLParseError, type ErrorCode } from 'yaml';
import { z } from 'zod';
import { InputError } from '../maze/input-error';
import { withUnixLineEnds } from '../program/program';

// Otherwise zod tries `new Function`, which the site's security policy forbids.
z.config({ jitless: true });
export { z };

type Issue = z.core.$ZodIssue;

const OPTIONS = { merge: true, maxAliasCount: 1000, logLevel: 'error' } as const;

/** A setting whose value is free text, in which YAML takes some characters for its own. */
const FREE_TEXT = /^([\s-]*)(title|summary|name|say|ask|answer): +([^\s|>].*?)\s*$/;

const SYNTAX_FAULTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'starts with a tab. Indent with spaces.',
  DUPLICATE_KEY: 'gives a setting for the second time. Keep one of the two.',
};
const ANY_SYNTAX_FAULT =
  'cannot be read. There and in the line above, check for "name: value" with a space after the colon, for even indents, and that quotes and brackets are closed.';

function isReadable(yaml: string): boolean {
  try {
    parse(yaml, OPTIONS);
    return true;
  } catch {
    return false;
  }
}

function explainSyntax(yaml: string, error: YAMLParseError | ReferenceError): string {
  const lines = yaml.split('\n');
  const blamed = error instanceof YAMLParseError ? error.linePos![0].line : lines.length;
  for (const [index, line] of lines.slice(0, blamed).entries()) {
    const [, indent, key, value] = FREE_TEXT.exec(line) ?? [];
    if (!key || isReadable(`${key}: ${value}`)) continue;
    // Text in quotes may run over several lines, and an alias needs the rest of the file.
    const isElsewhere = /^["']/.test(value!)
      ? index + 1 < blamed
      : /^\*/.test(value!) && error instanceof YAMLParseError;
    if (isElsewhere) continue;
    return `line ${index + 1} needs quotes round its text. Write it as: ${indent!.trimStart()}${key}: ${JSON.stringify(value)}`;
  }
  if (error instanceof YAMLParseError)
    return `line ${blamed} ${SYNTAX_FAULTS[error.code] ?? ANY_SYNTAX_FAULT}`;
  return `${error.message}. Put quotes round text that starts with *.`;
}

/** What a YAML text holds, not yet checked. Throws InputError. */
export function parseYaml(text: string): unknown {
  // The library takes a bare carriage return for text, so a comment would swallow the whole file.
  const yaml = withUnixLineEnds(text);
  try {
    return parse(yaml, OPTIONS) ?? {};
  } catch (error) {
    if (!(error instanceof YAMLParseError || error instanceof ReferenceError)) throw error;
    throw new InputError(explainSyntax(yaml, error));
  }
}

/** What one entry of each list is called. */
const ENTRIES: Record<string, string> = {
  rubric: 'rubric item',
  tests: 'test',
  generate: 'generator',
  steps: 'step',
};

/** Such as `rubric item 2, points`. People count from 1. */
function placeOf(path: PropertyKey[]): string {
  return path
    .flatMap((part, index) => {
      const next = path[index + 1];
      if (typeof part === 'number')
        return typeof path[index - 1] === 'number' ? `entry ${part + 1}` : [];
      const key = String(part);
      return typeof next === 'number' ? `${ENTRIES[key] ?? `${key}, entry`} ${next + 1}` : key;
    })
    .join(', ');
}

const KINDS: Record<string, string> = {
  string: 'text, in quotes if it looks like anything else',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  tuple: 'a list, such as [1, 2]',
  object: 'settings, each written as "name: value" on a line of its own',
};

/** The words for a fault that the schema has no words of its own for. */
function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  const found = typeof issue.input === 'number' ? `, not ${issue.input}` : '';
  switch (issue.code) {
    case 'too_big':
      return `give at most ${issue.maximum}${found}`;
    case 'too_small':
      return found || issue.minimum !== 1
        ? `give at least ${issue.minimum}${found}`
        : 'it cannot be empty';
    case 'invalid_type':
      return `give ${KINDS[issue.expected] ?? issue.expected}${found}`;
    case 'invalid_union':
      return `give ${KINDS.string}`;
    default:
      return undefined;
  }
}

function explain(issue: Issue, keysOf: (parent: string) => string[]): string {
  const place = placeOf(issue.path);
  if (issue.code === 'unrecognized_keys') {
    const parent = issue.path.findLast((part) => typeof part === 'string') ?? '';
    const key = issue.keys[0]!;
    const nearest = closest(key, keysOf(parent));
    return `"${key}" is not a setting${place && ` of ${place}`}. Did you mean "${nearest}"?`;
  }
  if (issue.input === undefined && issue.code !== 'custom') return `${place} is missing.`;
  if (issue.code === 'invalid_value') {
    const nearest = closest(String(issue.input), issue.values.map(String));
    return `${place} cannot be "${String(issue.input)}". Did you mean "${nearest}"?`;
  }
  return `${place || 'the settings'}: ${issue.message}.`;
}

/** `nested` gives the schema under each key that holds settings, to suggest the nearest key from. */
export function readYaml<Schema extends z.ZodObject>(
  text: string,
  schema: Schema,
  nested: Record<string, z.ZodObject> = {},
): z.output<Schema> {
  const result = schema.safeParse(parseYaml(text), { reportInput: true, error: plainWords });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A mistyped key also leaves the right one missing, and is the better thing to report.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  throw new InputError(explain(issue, (parent) => Object.keys((nested[parent] ?? schema).shape)));
}
