<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_STORE } from '../../browser/work-store';
  import { lessonIn, type Lesson } from '../../course/lesson';
  import type { Graded } from '../../grading/grade-class';
  import { CERTAIN } from '../../grading/submission';
  import { languageOf } from '../../languages';
  import Dialog from '../Dialog.svelte';
  import { lessonActivity } from '../workbench/activity';
  import Workbench from '../workbench/Workbench.svelte';
  import { Workspace } from '../workbench/workspace.svelte';

  const props: { lesson: Lesson; student: Graded; onclose: () => void } = $props();
  const { lesson, student, onclose } = untrack(() => props);

  const title = `${student.student}: ${CERTAIN.has(student.status) ? `${student.score} out of 100` : 'no score yet'}`;
  const { entry, files } = student.source!;
  const activity = lessonActivity(lessonIn(lesson, languageOf(entry).id));
  const work = activity.takesFiles
    ? { starter: files, mainFile: entry }
    : { starter: { [activity.mainFile]: files[entry]! } };
  const workspace = new Workspace(NO_STORE, { ...activity, ...work, isShared: true });
</script>

<Dialog {title} size="full" {onclose}>
  <Workbench {workspace} replay line={student.judgement?.failureLine ?? undefined} />
</Dialog>
