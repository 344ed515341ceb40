import { closest } from 'fastest-levenshtein';
import { parse, YAMLParseError } from 'yaml';
import { z } from 'zod';
import { InputError } from '../maze/input-error';

// Otherwise zod tries `new Function`, which the site's security policy forbids.
z.config({ jitless: true });
export { z };

function explain(issue: z.core.$ZodIssue, keysOf: (parent: string) => string[]): string {
  const path = z.core.toDotPath(issue.path);
  if (issue.code === 'unrecognized_keys') {
    const parent = issue.path.findLast((part) => typeof part === 'string') ?? '';
    const key = issue.keys[0]!;
    const nearest = closest(key, keysOf(parent));
    return `"${key}" is not a setting${path && ` of ${path}`}. Did you mean "${nearest}"?`;
  }
  if (issue.input === undefined && issue.code !== 'custom') return `${path} is missing.`;
  if (issue.code === 'invalid_value') {
    const nearest = closest(String(issue.input), issue.values.map(String));
    return `${path} cannot be "${String(issue.input)}". Did you mean "${nearest}"?`;
  }
  return `${path || 'the settings'}: ${issue.message}.`;
}

/** `nested` gives the schema under each key that holds settings, to suggest the nearest key from. */
export function readYaml<Schema extends z.ZodObject>(
  text: string,
  schema: Schema,
  nested: Record<string, z.ZodObject> = {},
): z.output<Schema> {
  let data: unknown;
  try {
    data = parse(text, { merge: true, maxAliasCount: 1000, logLevel: 'error' });
  } catch (error) {
    if (!(error instanceof YAMLParseError || error instanceof ReferenceError)) throw error;
    throw new InputError(error.message.split('\n')[0]!.replace(/:$/, '.'));
  }
  const result = schema.safeParse(data ?? {}, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A mistyped key also leaves the right one missing, and is the better thing to report.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  throw new InputError(explain(issue, (parent) => Object.keys((nested[parent] ?? schema).shape)));
}
