<script lang="ts">
  import { loadCompiler } from '../../browser/compiler';
  import Bug from '@lucide/svelte/icons/bug';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { onMount, untrack } from 'svelte';
  import type { EditorOptions } from '../../browser/editor/code-editor';
  import { repeats, type Place, type Problem } from '../../program/problem';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import DeletedFiles from '../saving/DeletedFiles.svelte';
  import type { Onward } from './activity';
  import Editor from '../editor/Editor.svelte';
  import FileTabs from './FileTabs.svelte';
  import { faultOf, highlightOf, type DebuggerLine } from './highlight';
  import { liveReview } from './live-review.svelte';
  import Outcome from './Outcome.svelte';
  import { rulesOf } from './rules';
  import SaveNotices from '../saving/SaveNotices.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    onward: Onward | null;
    /** A grader's replay opens in the debugger, and is not shared: its maze may be private. */
    isReplay: boolean;
  }
  const props: Props = $props();
  const { session, onward, isReplay } = untrack(() => props);
  const { workspace, playback } = session;
  const { given, abilities, canCheck, sent, lesson, language } = workspace.activity;
  const rules = rulesOf(lesson);
  const givenFiles = given?.files ?? {};

  const options: EditorOptions = {
    abilities,
    readOnly: Object.keys(givenFiles),
    onEdit: (file, text) => workspace.edit(file, text),
    onToggleBreakpoint: (at) => void session.breakpoints.toggle(at),
    onTypeErrors: (errors) => (typeErrors = errors),
  };
  const live = liveReview(workspace);
  let editor: Editor;
  let typeErrors = $state.raw<Problem[]>([]);
  let sharing = $state(false);
  let showHistory = $state(false);
  let debugging = $state(isReplay);
  let debuggerLine = $state.raw<DebuggerLine | null>(null);

  $effect(() => {
    if (playback.step !== null) debugging = true;
  });

  const files = $derived({ ...workspace.files, ...givenFiles });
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

  function goTo(place: Place): void {
    if (!Object.hasOwn(files, place.file)) return;
    showHistory = false;
    workspace.active = place.file;
    editor.focusOn(place);
  }

  onMount(() => session.warm());
</script>

<section class="panel" aria-label="Code">
  <div class="bar">
    <button class="button primary" title="Ctrl+Enter or Cmd+Enter" onclick={() => session.run()}>
      <Play />Run
    </button>
    <button
      class="button"
      disabled={!session.busy && !session.listening && !playback.playing}
      onclick={() => session.stop()}
    >
      <Square />Stop
    </button>
    {#if canCheck}
      <button
        class="button check"
        title="Judge your answer, on hidden mazes too"
        onclick={() => session.check()}
      >
        <CircleCheck />Check
      </button>
    {/if}
    <span class="spacer"></span>
    {#if !isReplay}<IconButton
        label="Share my code"
        icon={Link}
        onclick={() => (sharing = true)}
      />{/if}
    <button class="button" aria-pressed={debugging} onclick={() => (debugging = !debugging)}>
      <Bug />Debug
    </button>
  </div>
  <FileTabs {workspace} names={Object.keys(files)} bind:showHistory />
  <SaveNotices {workspace} download={() => workspace.download()} />
  <DeletedFiles saved={workspace} onback={(name) => (workspace.active = name)} />
  {#if workspace.lessonNews}
    <Notice>
      {workspace.lessonNews}
      <button class="button small" onclick={() => (workspace.lessonNews = null)}>OK</button>
    </Notice>
  {/if}
  {#if rules}
    {#await import('./RuleList.svelte') then { default: RuleList }}
      <RuleList {session} {rules} />
    {:catch}<Notice>The rules could not be loaded. Check your connection, and reload.</Notice>
    {/await}
  {/if}
  {#if sent}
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
  <Editor
    bind:this={editor}
    {options}
    {files}
    active={workspace.active}
    {problems}
    {highlight}
    breakpoints={session.breakpoints.lines}
    hidden={showHistory}
    after={() => loadCompiler(language.mainFile)}
  />
  {#if debugging}
    {#await import('./DebugPanel.svelte') then { default: DebugPanel }}
      <DebugPanel
        {session}
        onlight={(line) => (debuggerLine = line)}
        onclose={() => (debugging = false)}
      />
    {:catch}<Notice>The debugger could not be loaded. Check your connection, and reload.</Notice>
    {/await}
  {/if}
  <Outcome {session} {onward} problems={listed} ongoto={goTo} />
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
      padding: 0 7px;
    }
  }
  .check {
    border-color: var(--good);
    color: var(--good);
  }
</style>
