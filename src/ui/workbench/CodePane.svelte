<script lang="ts">
  import { loadCompiler } from '../../browser/compiler';
  import Bug from '@lucide/svelte/icons/bug';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Square from '@lucide/svelte/icons/square';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import type { EditorOptions } from '../../browser/editor/code-editor';
  import { PREDICTION_FILE } from '../../course/lesson';
  import { repeats, type Place, type Problem } from '../../program/problem';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import DeletedFiles from '../saving/DeletedFiles.svelte';
  import type { OpenCourse } from '../open-course.svelte';
  import Editor from '../editor/Editor.svelte';
  import FileTabs from './FileTabs.svelte';
  import { faultOf, highlightOf } from './highlight';
  import { liveReview } from './live-review.svelte';
  import Outcome from './Outcome.svelte';
  import type { Panes } from './panes.svelte';
  import { rulesOf } from './rules';
  import SaveNotices from '../saving/SaveNotices.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    panes: Panes;
    /** Set where a pass is progress in a course. */
    course?: OpenCourse;
    /** A grader's replay is not shared: its maze may be private. */
    isReplay: boolean;
    /** Goes under the editor. */
    children: Snippet;
  }
  const props: Props = $props();
  const { session, panes, course, isReplay, children } = untrack(() => props);
  const { workspace, playback } = session;
  const { given, abilities, canCheck, sent, lesson, language, mainFile, question } =
    workspace.activity;
  const frame = lesson?.frame;
  const rules = rulesOf(lesson);
  const givenFiles = given?.files ?? {};

  const options: EditorOptions = {
    abilities,
    readOnly: Object.keys(givenFiles),
    onEdit: (file, text) => workspace.edit(file, text),
    onPaste: (text) => workspace.notePaste(text),
    onToggleBreakpoint: (at) => void session.breakpoints.toggle(at),
    onTypeErrors: (errors) => (typeErrors = errors),
  };
  const whyLocked = $derived(session.canRun ? undefined : 'Check your prediction first');
  const live = liveReview(workspace);
  let editor = $state<Editor>();
  let tiles = $state<Pick<Editor, 'focusOn'>>();
  let typeErrors = $state.raw<Problem[]>([]);
  let sharing = $state(false);
  let showHistory = $state(false);
  const { debugging, debuggerLine, projecting } = $derived(panes);

  $effect(() => {
    if (playback.step !== null) panes.debugging = true;
  });

  // A prediction has its form, even one that is left from when the lesson was of that kind.
  const files = $derived.by(() => {
    const own = Object.entries(question ? {} : workspace.files);
    return {
      ...Object.fromEntries(own.filter(([name]) => name !== PREDICTION_FILE)),
      ...givenFiles,
    };
  });
  const names = $derived(Object.keys(files));
  const active = $derived(names.includes(workspace.active) ? workspace.active : names[0]!);
  const highlight = $derived(highlightOf(session, debuggerLine));
  const problems = $derived.by((): Problem[] => {
    const fault = faultOf(session);
    if (!fault) return live.problems;
    const others = live.problems.filter((problem) => !repeats(problem, fault));
    return [fault, ...others];
  });

  // While typing, a squiggle is enough. Once a run has gone wrong, a type error may well be why.
  const listed = $derived.by(() => {
    const { result, isOutdated } = session;
    if (!result || isOutdated || result.kind === 'not-compiled') return problems;
    const unsaid = typeErrors.filter(
      ({ file, line }) => !live.problems.some((p) => p.file === file && p.line === line),
    );
    return [...problems, ...unsaid];
  });

  // Only stepping changes the open file, so that nobody types into one that they did not choose.
  const followed = $derived(
    debugging && !playback.playing && (!playback.atEnd || debuggerLine?.isCaller)
      ? highlight?.at
      : null,
  );
  $effect(() => {
    const file = followed?.file;
    if (file && untrack(() => Object.hasOwn(files, file))) workspace.active = file;
  });

  async function goTo(place: Place): Promise<void> {
    if (!Object.hasOwn(files, place.file)) return;
    showHistory = false;
    workspace.active = place.file;
    await tick();
    (editor ?? tiles)?.focusOn(place);
  }

  function toggleProjector(): void {
    panes.projecting = !projecting;
    showHistory = false;
  }

  onMount(() => session.warm());
</script>

{#snippet textEditor()}
  <Editor
    bind:this={editor}
    {options}
    {files}
    {active}
    {problems}
    {highlight}
    breakpoints={session.breakpoints.lines}
    hidden={showHistory}
    after={() => loadCompiler(language.mainFile)}
  />
{/snippet}

<section class={['panel', { projecting }]} aria-label="Code">
  <div class="bar">
    <button
      class={['button', { primary: !question }]}
      title={question ? whyLocked : 'Ctrl+Enter or Cmd+Enter'}
      disabled={!session.canRun}
      onclick={() => session.run()}
    >
      <Play />Run
    </button>
    <button
      class="button"
      disabled={!session.busy && !session.listening && !playback.playing}
      onclick={() => session.stop()}
    >
      <Square />Stop
    </button>
    {#if canCheck && !question && !projecting}
      <button
        class="button check"
        title="Judge your answer, on hidden mazes too"
        onclick={() => session.check()}
      >
        <CircleCheck />Check
      </button>
    {/if}
    <span class="spacer"></span>
    {#if !isReplay && !projecting}<IconButton
        label="Share my code"
        icon={Link}
        onclick={() => (sharing = true)}
      />{/if}
    <button
      class="button"
      aria-pressed={debugging}
      title={whyLocked}
      disabled={!session.canRun}
      onclick={() => (panes.debugging = !debugging)}
    >
      <Bug />Debug
    </button>
    {#if !isReplay}
      <button
        class={['button', 'project', { icon: !projecting }]}
        aria-label={projecting ? undefined : 'Projector view'}
        title={projecting ? 'Escape' : 'Projector view'}
        onclick={toggleProjector}
      >
        <Presentation />{#if projecting}Leave{/if}
      </button>
    {/if}
  </div>
  {#if !projecting || names.length > 1}
    <FileTabs {workspace} {names} {active} hasTools={!projecting} bind:showHistory />
  {/if}
  <SaveNotices {workspace} download={() => workspace.download()} />
  <DeletedFiles saved={workspace} onback={(name) => (workspace.active = name)} />
  {#if workspace.lessonNews}
    <Notice>
      {workspace.lessonNews}
      <button class="button small" onclick={() => (workspace.lessonNews = null)}>OK</button>
    </Notice>
  {/if}
  {#if rules && !projecting}
    {#await import('./RuleList.svelte') then { default: RuleList }}
      <RuleList {session} {rules} />
    {:catch}<Notice>The rules could not be loaded. Check your connection, and reload.</Notice>
    {/await}
  {/if}
  {#if sent && !projecting}
    {#await import('../sharing/SentWork.svelte') then { default: SentWork }}
      <SentWork {session} {sent} />
    {/await}
  {/if}
  {#if showHistory}
    {#await import('../saving/VersionList.svelte') then { default: VersionList }}
      <VersionList {workspace} onrestored={() => (showHistory = false)} />
    {:catch}<Notice>History could not be loaded. Check your connection, and reload.</Notice>
    {/await}
  {/if}
  {#if !frame || active !== mainFile}
    {@render textEditor()}
  {:else if !showHistory}
    {#await import('./OrderPane.svelte') then { default: OrderPane }}
      <OrderPane bind:this={tiles} {session} {frame} {highlight} editor={textEditor} />
    {:catch}<Notice>The lines could not be loaded. Check your connection, and reload.</Notice>
    {/await}
  {/if}
  {@render children()}
  <Outcome {session} {course} problems={listed} ongoto={goTo} />
</section>

{#if sharing}
  {#await import('../sharing/ShareWork.svelte') then { default: ShareWork }}
    <ShareWork {session} onclose={() => (sharing = false)} />
  {:catch}<Notice>Sharing could not be loaded. Check your connection, and reload.</Notice>
  {/await}
{/if}

<style>
  .bar {
    gap: 6px;
    padding-bottom: 2px;
  }
  @media (max-width: 420px) {
    .bar {
      gap: 3px;
    }
    .bar > :global(.button:not(.icon)) {
      gap: 4px;
      padding: 0 6px;
      font-size: 13px;
    }
  }
  @media (max-width: 640px) {
    .bar > .project.icon {
      display: none;
    }
  }
  .check {
    border-color: var(--good);
    color: var(--good);
  }
</style>
