import { givenFiles } from '../../course/own-work';
import { statementCount } from '../../program/ideas';
import { compileOptionsOf } from './activity';
import type { Session } from './session.svelte';

/** As Check counts them, without the lesson's unchanged helpers. Null if it does not compile. */
export async function countStatements({
  source,
  workspace,
  tools,
}: Session): Promise<number | null> {
  const { activity } = workspace;
  const compiled = await tools.compiler.compile(source, compileOptionsOf(activity));
  if (compiled.kind !== 'program') return null;
  return statementCount(compiled.program, givenFiles(source, activity.lesson?.starter ?? {}));
}
