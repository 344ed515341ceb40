import { review } from '../../browser/compiler';
import type { Problem } from '../../program/problem';
import { compileOptionsOf } from './activity';
import type { Workspace } from './workspace.svelte';

/** Long enough that a half-typed line is not marked as wrong. */
export const PAUSE_MS = 600;

/** The problems of the workspace's present text, found whenever typing pauses. */
export function liveReview(workspace: Workspace): { readonly problems: Problem[] } {
  let latest = $state.raw<{ files: Workspace['files']; problems: Problem[] } | null>(null);

  $effect(() => {
    const { files, activity } = workspace;
    if (activity.given) return;
    const timer = setTimeout(async () => {
      const source = { entry: activity.mainFile, files };
      // A compiler that cannot be loaded is reported when Run is pressed.
      const found = await review(source, compileOptionsOf(activity)).catch(() => null);
      if (!found) return;
      const { problem, warnings } = found;
      latest = { files, problems: problem ? [problem, ...warnings] : warnings };
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  return {
    get problems() {
      return latest?.files === workspace.files ? latest.problems : [];
    },
  };
}
