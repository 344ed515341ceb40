<script lang="ts" module>
  import { Breakpoints } from './breakpoints.svelte';

  /** By owner and workspace. They last for the visit, so a look at the other language loses none. */
  const keptBreakpoints: Record<string, Breakpoints> = {};
</script>

<script lang="ts">
  import { Pane, PaneGroup, PaneResizer, type PaneGroupStorage } from 'paneforge';
  import { onDestroy, onMount, untrack } from 'svelte';
  import { compile, loadCompiler, pauseLines } from '../../browser/compiler';
  import { createRunner } from '../../browser/sandbox';
  import { preferences } from '../../browser/web-storage';
  import type { OpenCourse } from '../open-course.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import LessonPane from '../lesson/LessonPane.svelte';
  import Notice from '../Notice.svelte';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { fromFile } from './activity';
  import CodePane from './CodePane.svelte';
  import Console from './Console.svelte';
  import MazePane from './MazePane.svelte';
  import { Session } from './session.svelte';
  import type { Workspace } from './workspace.svelte';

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

  const lessons = course?.index.lessons ?? [];
  const next = lessons[lessons.findIndex(({ id }) => id === lesson?.id) + 1];
  const toMap = lessons.length > 1 ? { href: `${course?.base}/`, label: 'Course map' } : null;
  const onward = lesson && (next ? { href: course!.linkTo(next.id), label: 'Next lesson' } : toMap);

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
  const session = new Session(workspace, [...given, ...drawn], tools, breakpoints);
  session.onVerdict = ({ passed, score }, files) => {
    // A replay that passes has no failure to stop at, so it is simply run.
    if (replay && passed && !session.shown) session.run();
    if (!lesson) return;
    if (passed) workspace.keepAsPassed(files);
    course!
      .record([{ lesson: lesson.id, passed, bestScore: score }])
      .catch(() => (workspace.unsaved = true));
  };
  const storage: PaneGroupStorage = {
    getItem: (name) => preferences.get(name) ?? null,
    setItem: (name, value) => preferences.set(name, value),
  };

  const { target } = $derived(session);
  const isCall = $derived(session.shelf.picked.call !== undefined);
  const hasTarget = $derived(target !== undefined);
  const usesConsole = $derived(session.listening || session.playback.recording.output !== '');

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

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    session.run();
  }
</script>

<svelte:head>
  {#if !replay}<title>{activity.title} · Dory's Maze</title>{/if}
</svelte:head>
<svelte:window onkeydowncapture={runOnShortcut} />

{#snippet notLoaded(what: string)}
  <Notice>{what} could not be loaded. Check your connection, and reload.</Notice>
{/snippet}

<svelte:element this={replay ? 'div' : 'main'} class="bench">
  <PaneGroup direction="horizontal" autoSaveId="columns" {storage} keyboardResizeBy={3}>
    <Pane class="lesson" defaultSize={27} minSize={12}><LessonPane {activity} /></Pane>
    <PaneResizer aria-label="Resize the lesson" />
    <Pane class="code" defaultSize={39} minSize={22}>
      <CodePane {session} {onward} isReplay={replay === true} />
    </Pane>
    <PaneResizer aria-label="Resize the maze" />
    <Pane defaultSize={34} minSize={20}>
      <PaneGroup direction="vertical" autoSaveId="rows" {storage} keyboardResizeBy={3}>
        <Pane class={isCall ? 'calls' : 'maze'} defaultSize={66} minSize={30}>
          {#if isCall}
            {#await import('./CallsPane.svelte') then { default: CallsPane }}
              <CallsPane {session} />
            {:catch}{@render notLoaded('The calls')}{/await}
          {:else}<MazePane {session} {ownMazes} />{/if}
        </Pane>
        <PaneResizer aria-label="Resize the console" />
        <Pane defaultSize={34} minSize={12}>
          <div class={['below', { hasTarget, usesConsole }]}>
            {#if hasTarget}
              <div class="target">
                {#await import('./TargetPane.svelte') then { default: TargetPane }}
                  {#if target}<TargetPane
                      {target}
                      differing={session.shown?.replay?.differing}
                    />{/if}
                {:catch}{@render notLoaded('The target')}{/await}
              </div>
            {/if}
            <Console {session} />
          </div>
        </Pane>
      </PaneGroup>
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
  .below {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
  }
  /* The target takes the room of an empty console, and none from the maze. */
  .hasTarget {
    grid-template-rows: minmax(0, 1fr) 30px;
  }
  .hasTarget.usesConsole {
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  }
  .target {
    container-type: inline-size;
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
      .maze[data-pane] {
        height: min(100vw, 460px);
      }
    }
    .below {
      grid-template-rows: 200px;
    }
    .hasTarget {
      grid-template-rows: 230px 30px;
    }
    .hasTarget.usesConsole {
      grid-template: 230px 200px / minmax(0, 1fr);
    }
  }
</style>
