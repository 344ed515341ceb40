<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { withTools } from '../../browser/tools';
  import { NO_STORE } from '../../browser/work-store';
  import type { CourseSource } from '../../course/course-source';
  import { lessonIn } from '../../course/lesson';
  import { lessonToGrade } from '../../grading/lesson-to-grade';
  import { languageOf } from '../../languages';
  import type { Source } from '../../program/program';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import { lessonActivity } from '../workbench/activity';
  import Workbench from '../workbench/Workbench.svelte';
  import { Workspace } from '../workbench/workspace.svelte';

  interface Props {
    course: CourseSource;
    lesson: string;
    source: Source;
    /** The index of the rubric's line whose failure is opened. */
    line?: number;
    onclose: () => void;
  }
  const props: Props = $props();
  const { course, lesson, source, line, onclose } = untrack(() => props);

  const compiling = new AbortController();
  onDestroy(() => compiling.abort());

  async function prepare(): Promise<Workspace> {
    const { entry, files } = source;
    const compiled = await withTools(
      (tools) => lessonToGrade(course, lesson).compile(tools, entry),
      compiling.signal,
    );
    const activity = lessonActivity(lessonIn(compiled, languageOf(entry).id));
    const work = activity.takesFiles
      ? { starter: files, mainFile: entry }
      : { starter: { [activity.mainFile]: files[entry]! } };
    return new Workspace(NO_STORE, { ...activity, ...work, isShared: true });
  }
</script>

<Dialog title="A copy of the student's work. Changes here are not kept." size="full" {onclose}>
  {#await prepare()}
    <p class="muted">Getting the lesson ready…</p>
  {:then workspace}
    <Workbench {workspace} replay {line} />
  {:catch error}
    <Notice>{error.message}</Notice>
  {/await}
</Dialog>
