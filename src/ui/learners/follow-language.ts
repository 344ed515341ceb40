import { currentLearnerId } from '../../browser/learner';
import { storeOf } from '../../browser/work-store';
import { lessonOfWorkspace } from '../../course/work-move';
import { LANGUAGES } from '../../languages';
import { languagesKept, type OpenCourse } from '../open-course.svelte';

/**
 * A learner who has picked no language gets that of their newest answer. In another one, the lessons
 * show their starters, and work that has just arrived seems to be lost.
 */
export async function followLanguage(site: OpenCourse, learner: string): Promise<void> {
  const kept = languagesKept(learner);
  if (kept.get(site.owner)) return;
  const all = await storeOf(site.owner, learner).newestOfEach();
  const newest = all.find(({ workspace }) => lessonOfWorkspace(workspace) !== undefined);
  const id = LANGUAGES.find(({ id }) => newest?.workspace.startsWith(`${id}/`))?.id ?? 'typescript';
  if (!newest || !site.languages.includes(id)) return;
  if (learner === currentLearnerId()) site.pickLanguage(id);
  else kept.set(site.owner, id);
}
