<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { emptyLesson } from '../../course/course-edits';
  import { taskSetBy } from '../../course/lesson';
  import type { LessonFault } from '../../course/lesson-fault';
  import { mazePathsIn } from '../../course/lesson-source';
  import { TEACHER_FILES } from '../../course/teacher-code';
  import { isPrivate } from '../../course/test-mazes';
  import type { LessonDraft } from './lesson-draft.svelte';
  import { faultsOf } from './proving';
  import { scrollable } from '../scrollable';

  const { lesson }: { lesson: LessonDraft } = $props();

  const PAUSE_MS = 800;
  let faults = $state.raw<LessonFault[]>([]);
  let checking = $state(true);

  const mazes = $derived(mazePathsIn(lesson.files, lesson.form?.settings));
  const hasNoSolution = $derived(
    lesson.files['solution.ts'] === emptyLesson('', '')['solution.ts'],
  );
  const hasOneMaze = $derived.by(() => {
    if (!lesson.form || taskSetBy(lesson.form.settings).kind !== 'program') return false;
    const { generate, rubric } = lesson.form.settings;
    const checked = mazes.filter((path) => !isPrivate(path));
    const generates = generate.length > 0 || TEACHER_FILES.generator in lesson.files;
    return checked.length === 1 && !generates && !rubric;
  });

  $effect(() => {
    void lesson.files;
    const signal = getAbortSignal();
    checking = true;
    const timer = setTimeout(async () => {
      const found = await faultsOf(lesson.course.files, lesson.folder, signal);
      if (!signal.aborted) [faults, checking] = [found, false];
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div
  role="status"
  {@attach scrollable}
  class={checking ? 'checking' : faults.length > 0 ? 'faulty' : 'sound'}
>
  {#if checking}<b>Checking the lesson…</b>
  {:else if faults.length === 0}
    <b>✓ The lesson is sound:</b> the solution passes on every {lesson.form?.settings.goal.calls &&
    mazes.length === 0
      ? 'call'
      : 'maze'}, and the starter does not.
    {#if hasOneMaze}With only one maze, a fixed route passes too. Add hidden ones under Mazes.{/if}
  {:else}<b>✗ Not ready yet.</b>{/if}
  {#each faults as { kind, message, maze }, index (index)}
    <span>{message.replace(/^the/, 'The')}</span>
    {#if kind === 'solution'}<span>The solution is under Code.</span>
    {:else if kind === 'starter' && hasNoSolution}<span>Write the solution under Code first.</span>
    {:else if kind === 'check' || kind === 'generator'}
      <button class="button small" onclick={() => lesson.showCode(TEACHER_FILES[kind])}>
        Open {TEACHER_FILES[kind]}
      </button>{/if}
    {#if maze}<pre>{maze.trimEnd().split('\n').slice(0, 40).join('\n')}</pre>{/if}
  {/each}
</div>

<style>
  /* Its height is fixed, so that nothing shifts under the pointer when a result comes in. */
  div {
    flex: none;
    height: 76px;
    padding: 6px 12px;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--sunken);
    font-size: 14px;
  }
  .checking {
    color: var(--muted);
  }
  .sound {
    background: var(--good-wash);
  }
  .faulty {
    background: var(--bad-wash);
  }
  span {
    margin-left: 4px;
  }
  pre {
    margin: 0;
    letter-spacing: 0.3em;
    line-height: 1.1;
  }
</style>
