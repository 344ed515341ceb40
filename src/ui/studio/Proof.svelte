<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { hasBlankSolution } from '../../course/course-edits';
  import { languageWithId, taskSetBy } from '../../course/lesson';
  import type { LessonFault } from '../../course/lesson-fault';
  import { mazePathsIn } from '../../course/lesson-source';
  import { isPrivate } from '../../course/test-mazes';
  import type { LessonDraft } from './lesson-draft.svelte';
  import { courseSettingsIn } from './course-files';
  import { adviceOnOrder, faultsOf, type OrderAdvice } from './proving';
  import { builtInLessons, setKnown } from './taught-names.svelte';
  import { toggled } from './toggled';
  import { scrollable } from '../scrollable';

  const { lesson }: { lesson: LessonDraft } = $props();

  const PAUSE_MS = 800;
  const { teacherOf } = builtInLessons();
  let faults = $state.raw<LessonFault[]>([]);
  let advice = $state.raw<OrderAdvice>({ messages: [], untaught: [] });
  let checking = $state(true);
  const lessonKind = $derived(lesson.form?.settings.kind);

  const mazes = $derived(mazePathsIn(lesson.files, lesson.form?.settings));
  const hasOneMaze = $derived.by(() => {
    if (!lesson.form || taskSetBy(lesson.form.settings).kind !== 'program') return false;
    if (lessonKind === 'order') return false;
    const { generate, rubric } = lesson.form.settings;
    const checked = mazes.filter((path) => !isPrivate(path));
    const generates = generate.length > 0 || lesson.teacherFile('generator');
    return checked.length === 1 && !generates && !rubric;
  });

  function lacksSolution({ kind, language }: LessonFault): boolean {
    const languages = language ? [language] : lesson.languages;
    const isBlank = languages.some((each) => hasBlankSolution(lesson.files, each));
    return isBlank && lessonKind !== 'predict' && (kind === 'solution' || kind === 'starter');
  }

  function open({ language }: LessonFault, role: 'check' | 'generator'): void {
    if (language) lesson.wantedLanguage = language;
    lesson.showCode(lesson.teacherFile(role) ?? '');
  }

  function addKnown(name: string): void {
    setKnown(lesson.course, toggled(courseSettingsIn(lesson.course.files)?.known, [name], true));
  }

  $effect(() => {
    void lesson.files;
    void lesson.languages;
    const signal = getAbortSignal();
    checking = true;
    const timer = setTimeout(async () => {
      const found = await faultsOf(lesson.course.files, lesson.folder, signal);
      const order = await adviceOnOrder(lesson.course.files, lesson.folder);
      if (!signal.aborted) [faults, advice, checking] = [found, order, false];
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div
  role="status"
  {@attach scrollable}
  class={checking
    ? 'checking'
    : faults.length > 0
      ? 'faulty'
      : advice.messages.length > 0
        ? 'early'
        : 'sound'}
>
  {#if checking}<b>Checking the lesson…</b>
  {:else if faults.length === 0 && lessonKind === 'predict'}
    <b>✓ The lesson is sound:</b> the program runs to its end, and the right answer is under Code.
  {:else if faults.length === 0}
    <b>✓ The lesson is sound:</b> the solution passes on every {lesson.form?.settings.goal.calls &&
    mazes.length === 0
      ? 'call'
      : 'maze'}, and {lessonKind === 'order' ? 'the shuffled lines do' : 'the starter does'} not{lesson
      .languages.length > 1
      ? ', in each language'
      : ''}.
    {#if hasOneMaze}With only one maze, a fixed route passes too. Add hidden ones under Mazes.{/if}
  {:else}<b>✗ Not ready yet.</b>{/if}
  {#each faults as fault, index (index)}
    {const { kind, message, maze, language } = $derived(fault)}
    {#if language}<b>In {languageWithId(language).name}:</b>{/if}
    <span>{message.replace(/^the/, 'The')}</span>
    {#if lacksSolution(fault)}<span>Write the solution under Code first.</span>
    {:else if kind === 'solution'}<span>
        The {lessonKind === 'predict' ? 'program' : 'solution'} is under Code.
      </span>
    {:else if kind === 'check' || kind === 'generator'}
      <button class="button small" onclick={() => open(fault, kind)}>
        Open the {kind}
      </button>{/if}
    {#if maze}<pre>{maze.trimEnd().split('\n').slice(0, 40).join('\n')}</pre>{/if}
  {/each}
  {#if advice.messages.length > 0}
    <p>
      <b>Its place in the course, which does not stop sharing:</b>
      {advice.messages.join(' ')}
      {#each advice.untaught as name (name)}
        {#if teacherOf(name)}<span>
            The built-in lesson "{teacherOf(name)}" teaches "{name}".
          </span>{/if}
        <button class="button small" onclick={() => addKnown(name)}>
          The class knows "{name}"
        </button>
      {/each}
    </p>
  {/if}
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
  .early {
    background: var(--warn-wash);
  }
  p {
    margin: 0;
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
