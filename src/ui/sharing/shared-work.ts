// What a help link holds of a workbench, and the workbench that it opens as.
import { casesOf, type Lesson, type NamedMaze, type Target } from '../../course/lesson';
import { describeFailure } from '../../course/mistake-words';
import type { SharedWork } from '../../course/parcel';
import { worldAspectsIn } from '../../course/target';
import { readMaze, writeMaze } from '../../maze/maze-text';
import { sameFiles } from '../saving/saved-files.svelte';
import { fromCall, fromFile, type Activity } from '../workbench/activity';
import type { Session } from '../workbench/session.svelte';

export function workOf(session: Session): SharedWork {
  const { workspace, shelf, shown, verdict } = session;
  const { files, activity } = workspace;
  const { lesson, abilities, mazeFile, sent } = activity;
  const { name, call, target } = shelf.picked;
  // The run on view may be one of Check's, or from before the seed was changed.
  const { seed, input } = shown?.setting ?? { seed: session.seed, input: session.typedAhead };
  // A lesson that is cut to fit in a link keeps only this maze, so the target goes with it.
  const maze = { name, text: writeMaze(shelf.maze), target };
  return {
    ...{ abilities, files, seed, input, call },
    title: sent?.title ?? lesson?.title ?? 'Playground',
    lesson: lesson?.id ?? null,
    copy: sent?.copy ?? (lesson ? { lesson } : undefined),
    // A maze that is the answer goes among the files, as it was typed, even with a mistake.
    maze: mazeFile || call ? null : maze,
    verdict: verdict
      ? {
          passed: verdict.passed,
          score: verdict.score,
          message: verdict.failure ? describeFailure(verdict.failure) : '',
        }
      : undefined,
    isEdited: sent && (sent.isEdited || !sameFiles(files, sent.files)),
  };
}

/** The sender's maze may be a shown one, one that Check brought to light, or one of their own. */
function targetOf({ text }: NamedMaze, lesson: Lesson): Target | undefined {
  const shown = lesson.mazes.find((maze) => maze.text === text);
  if (shown) return shown.target;
  const hidden = casesOf(lesson).find(
    ({ maze, target, input }) => target && input.length === 0 && writeMaze(readMaze(maze)) === text,
  );
  return hidden && { text: hidden.target!, match: worldAspectsIn(hidden.goal.match) };
}

/** `activity` is that of the sender's lesson, or else the playground. */
export function activityOfWork(activity: Activity, sent: SharedWork): Activity {
  const { lesson, mazes } = activity;
  const { maze, call } = sent;
  const target = maze && lesson ? targetOf(maze, lesson) : undefined;
  const first = maze ? fromFile({ ...maze, target }) : call && fromCall(call);
  return {
    ...activity,
    title: `Shared code: ${sent.title}`,
    isShared: true,
    sent,
    abilities: sent.abilities,
    starter: sent.files,
    seed: sent.seed,
    mazes: first ? [first, ...mazes.filter(({ name }) => name !== first.name)] : mazes,
  };
}
