<script lang="ts" module>
  import { Breakpoints } from './breakpoints.svelte';

  /** By owner and workspace. They last for the visit, so a look at the other language loses none. */
  const keptBreakpoints: Record<string, Breakpoints> = {};
</script>

<script lang="ts">
  import { Pane, PaneGroup, PaneResizer, type PaneGroupStorage } from 'paneforge';
  import { onDestroy, onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { compile, loadCompiler, pauseLines } from '../../browser/compiler';
  import { createRunner } from '../../browser/sandbox';
  import { preferences } from '../../browser/web-storage';
  import type { OpenCourse } from '../open-course.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import LessonPane from '../lesson/LessonPane.svelte';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { fromFile } from './activity';
  import CodePane from './CodePane.svelte';
  import DebugPane from './DebugPane.svelte';
  import { keepPick, keptPick } from './kept-pick';
  import { Panes } from './panes.svelte';
  import { Session } from './session.svelte';
  import type { Workspace } from './workspace.svelte';
  import WorldPane from './WorldPane.svelte';

  interface Props {
    workspace: Workspace;
    course?: OpenCourse;
    ownMazes?: SavedFiles | null;
    /** Starts by judging the work, and opens the debugger where it first goes wrong. */
    replay?: boolean;
    /** In a replay, the index in the verdict's `lines` of the one whose failure is opened. */
    line?: number;
  }
  const props: Props = $props();
  const { course, workspace, ownMazes = null, replay, line } = untrack(() => props);
  const { activity } = workspace;
  const lesson = activity.isShared ? null : activity.lesson;

  const drawn = Object.entries(ownMazes?.files ?? {}).map(([name, text]) =>
    fromFile({ name, text }),
  );
  const given = activity.mazes.map((maze) =>
    drawn.some(({ name }) => name === maze.name)
      ? { ...maze, name: `${maze.name} (shared)` }
      : maze,
  );
  const tools = { compiler: { compile, loadCompiler, pauseLines }, createRunner };
  const breakpoints =
    course && !activity.isShared
      ? (keptBreakpoints[`${course.owner}/${workspace.key}`] ??= new Breakpoints(tools.compiler))
      : undefined;
  const offered = [...given, ...drawn];
  const session = new Session(workspace, offered, tools, breakpoints);
  if (!replay && !activity.given) {
    // The lesson's calls are written differently in each language.
    const page = `${activity.language.id}${location.hash}`;
    const kept = keptPick(page, offered);
    if (kept && !offered.includes(kept)) session.shelf.add(kept);
    if (kept) session.pick(kept.name);
    $effect(() => keepPick(page, session.shelf, offered));
  }
  session.onVerdict = ({ passed, score }, files) => {
    // A replay that passes has no failure to stop at, so it is simply run.
    if (replay && passed && !session.shown) session.run();
    if (!lesson) return;
    if (passed) workspace.keepAsPassed(files);
    workspace.note({ kind: 'check', passed, score, before: course!.progressOf(lesson.id) });
    course!
      .record([{ lesson: lesson.id, passed, bestScore: score }])
      .catch(() => (workspace.unsaved = true));
  };
  const storage: PaneGroupStorage = {
    getItem: (name) => preferences.get(name) ?? null,
    setItem: (name, value) => preferences.set(name, value),
  };

  const panes = new Panes();
  panes.debugging = replay === true;
  /** As in the styles. */
  const isStacked = new MediaQuery('(max-width: 899px), (max-height: 459px)');
  /** The debugger goes under the maze, to leave the editor its height, unless a question is there. */
  const debugsUnderCode = $derived(isStacked.current || activity.question !== undefined);

  arrivals.workspace = workspace;
  onMount(() => {
    if (replay) session.check(line);
    return ownMazes?.watchOtherTabs();
  });
  // Drawn mazes have no History, so this tab takes up at once what another one draws.
  $effect(() => {
    const files = ownMazes?.fromOtherTab?.files;
    if (!files) return;
    untrack(() => {
      ownMazes!.adoptOtherTab();
      const { shelf } = session;
      const { name } = shelf.picked;
      for (const entry of Object.entries(files)) shelf.read(...entry);
      shelf.pick(name);
      if (name in files) session.clear();
    });
  });
  onDestroy(() => {
    if (arrivals.workspace === workspace) arrivals.workspace = null;
    session.dispose();
  });

  $effect(() => {
    const { files } = session.source;
    untrack(() => session.breakpoints.follow(files));
  });
  $effect(() => void session.findBreaks());

  function leaveProjector({ key }: KeyboardEvent): void {
    if (key === 'Escape') panes.projecting = false;
  }

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (activity.question) session.check();
    else session.run();
  }
</script>

<svelte:head>
  {#if !replay}<title>{activity.title} · Dory's Maze</title>{/if}
</svelte:head>
<svelte:window onkeydowncapture={runOnShortcut} onkeydown={leaveProjector} />

<svelte:element this={replay ? 'div' : 'main'} class={['bench', { projector: panes.projecting }]}>
  {#if panes.projecting}<h1 class="only-spoken">{activity.title}</h1>{/if}
  <PaneGroup direction="horizontal" autoSaveId="columns" {storage} keyboardResizeBy={3}>
    <Pane class="lesson" defaultSize={27} minSize={12}>
      <LessonPane
        {activity}
        onhint={(number) => workspace.note({ kind: 'hint', number })}
        units={lesson ? course?.index.units : undefined}
      />
    </Pane>
    <PaneResizer class="lesson" aria-label="Resize the lesson" />
    <Pane class="code" defaultSize={39} minSize={22}>
      <CodePane {session} {panes} course={lesson ? course : undefined} isReplay={replay === true}>
        {#if panes.debugging && debugsUnderCode}<DebugPane {session} {panes} />{/if}
      </CodePane>
    </Pane>
    <PaneResizer aria-label="Resize the maze" />
    <Pane class="run" defaultSize={34} minSize={20}>
      <WorldPane {session} {panes} {ownMazes} {storage} />
      {#if panes.debugging && !debugsUnderCode}
        <div class="panel debugger"><DebugPane {session} {panes} /></div>
      {/if}
    </Pane>
  </PaneGroup>
</svelte:element>

<style>
  .bench {
    flex: 1;
    min-height: 0;
    padding: 8px;
  }
  .bench :global([data-pane-resizer]) {
    flex: 0 0 8px;
    border-radius: 4px;
    outline-offset: -2px;
    background: radial-gradient(circle, var(--muted) 1px, transparent 1.5px) center / 8px 8px
      no-repeat;
  }
  .bench :global([data-pane-resizer]:is(:hover, [data-active])) {
    background: var(--accent);
  }
  .bench :global(.run[data-pane]) {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .debugger {
    flex: 0 0 max(150px, 30%);
    height: auto;
  }
  .debugger > :global(section) {
    flex: 1;
    min-height: 0;
    border: 0;
  }

  .projector {
    --code-size: 24px;
  }
  @media (min-width: 1700px) {
    .projector {
      --code-size: 32px;
    }
  }
  /* Monaco measures its font in a child of the body that has no class, and must be laid out. */
  :global(body:has(.projector) > [class]:not(.projector, .monaco-aria-container)),
  .projector :global(:is(.lesson, .not-projected, .editor-tools)) {
    display: none !important;
  }

  @media (max-width: 899px), (max-height: 459px) {
    .bench :global {
      [data-pane-group] {
        flex-direction: column !important;
        gap: 8px;
        height: auto !important;
      }
      [data-pane] {
        flex: none !important;
      }
      [data-pane-resizer] {
        display: none;
      }
      .code[data-pane] {
        height: 480px;
      }
      .code[data-pane]:has([aria-label='Debugger']) {
        height: 660px;
      }
      .code[data-pane]:has([data-line]) {
        height: auto;
      }
      .maze[data-pane] {
        height: min(100vw, 460px);
      }
    }
  }
</style>
