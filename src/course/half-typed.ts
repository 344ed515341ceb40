import type { z } from './read-yaml';

type Tree = Record<PropertyKey, unknown>;

/** The object or list that holds the value at `path`. */
function holderOf(root: unknown, path: PropertyKey[]): Tree {
  return path.slice(0, -1).reduce((tree, key) => tree[key] as Tree, root as Tree);
}

/** An allowed value in place of one that a form's field can hold but the schema refuses. */
function standInFor(issue: z.core.$ZodIssue): unknown {
  if (issue.input === '' && issue.code === 'too_small') return '…';
  if (typeof issue.input !== 'number') return undefined;
  if (issue.code === 'too_big') return issue.maximum;
  if (issue.code === 'too_small') return issue.minimum;
  return issue.code === 'invalid_type' && issue.expected === 'int' ? 1 : undefined;
}

/**
 * Reads settings for a form, which must open with a number out of range or an empty title so that
 * it can be mended there. Null if anything else is wrong.
 */
export function readHalfTyped<Schema extends z.ZodType>(
  data: unknown,
  schema: Schema,
): z.output<Schema> | null {
  const copy = structuredClone(data);
  const issues = (schema.safeParse(copy, { reportInput: true }).error?.issues ?? []).filter(
    (issue) => standInFor(issue) !== undefined && typeof holderOf(copy, issue.path) === 'object',
  );
  for (const issue of issues) holderOf(copy, issue.path)[issue.path.at(-1)!] = standInFor(issue);
  const result = schema.safeParse(copy);
  if (!result.success) return null;
  for (const { path, input } of issues) holderOf(result.data, path)[path.at(-1)!] = input;
  return result.data;
}
