<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_STORE } from '../../browser/work-store';
  import type { Lesson } from '../../course/lesson';
  import type { Graded } from '../../grading/grade-class';
  import Dialog from '../Dialog.svelte';
  import { lessonActivity } from '../workbench/activity';
  import Workbench from '../workbench/Workbench.svelte';
  import { Workspace } from '../workbench/workspace.svelte';

  const props: { lesson: Lesson; student: Graded; onclose: () => void } = $props();
  const { lesson, student, onclose } = untrack(() => props);

  const activity = lessonActivity(lesson);
  const { entry, files } = student.source!;
  const work =
    activity.rival === null
      ? { starter: files, mainFile: entry }
      : { starter: { [activity.mainFile]: files[entry]! } };
  const workspace = new Workspace(NO_STORE, { ...activity, ...work, isShared: true });
</script>

<Dialog title="{student.student}: {student.score} out of 100" size="full" {onclose}>
  <Workbench {workspace} replay />
</Dialog>
