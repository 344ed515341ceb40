import { review } from '../../browser/compiler';
import type { Problem } from '../../program/problem';
import { compileOptionsOf } from './activity';
import { typedProblems } from './typed-problems';
import type { Workspace } from './workspace.svelte';

/** Long enough that a half-typed line is not marked as wrong. */
export const PAUSE_MS = 600;

/** The problems of the workspace's present text, found whenever typing pauses. */
export function liveReview(workspace: Workspace): { readonly problems: Problem[] } {
  let latest = $state.raw<{ files: Workspace['files']; problems: Problem[] } | null>(null);

  $effect(() => {
    const { files, active, activity } = workspace;
    // Lines that are being put in order are wrong most of the time, and that is no news.
    if (activity.given || activity.lesson?.frame) return;
    const timer = setTimeout(async () => {
      const source = { entry: activity.mainFile, files };
      const options = compileOptionsOf(activity);
      const finding = typedProblems(source, active, (program) => review(program, options));
      // A compiler that cannot be loaded is reported when Run is pressed.
      const problems = await finding.catch(() => null);
      if (problems && files === workspace.files) latest = { files, problems };
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  return {
    get problems() {
      return latest?.files === workspace.files ? latest.problems : [];
    },
  };
}
