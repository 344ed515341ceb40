<script lang="ts">
  import { Pane, PaneGroup, PaneResizer, type PaneGroupStorage } from 'paneforge';
  import { onDestroy, onMount, untrack } from 'svelte';
  import { preferences } from '../../browser/web-storage';
  import { MAZE_FILE } from '../../course/lesson';
  import type { CourseProgress } from '../course-progress.svelte';
  import LessonPane from '../lesson/LessonPane.svelte';
  import CodePane from './CodePane.svelte';
  import Console from './Console.svelte';
  import { Debugger, momentOf } from './debugger.svelte';
  import MazePane from './MazePane.svelte';
  import { Session } from './session.svelte';
  import type { Workspace } from './workspace.svelte';

  const props: { workspace: Workspace; progress: CourseProgress } = $props();
  const { workspace, progress } = untrack(() => props);
  const { activity } = workspace;

  const session = new Session(workspace, (verdict) => {
    progress.record(activity.lesson!.id, verdict).catch(() => (workspace.unsaved = true));
  });
  const debug = new Debugger();
  const storage: PaneGroupStorage = {
    getItem: (name) => preferences.get(name) ?? null,
    setItem: (name, value) => preferences.set(name, value),
  };

  onMount(() => workspace.watchOtherTabs());
  onDestroy(() => {
    session.dispose();
    debug.dispose();
  });

  $effect(() => {
    const text = activity.rival === null ? undefined : workspace.files[MAZE_FILE];
    if (text !== undefined) untrack(() => session.shelf.read(MAZE_FILE, text) && session.clear());
  });

  $effect(() => {
    if (session.playback.step !== null) debug.open = true;
  });

  // As text, so that the program is run again only when the moment really is another one.
  const moment = $derived(debug.open ? JSON.stringify(momentOf(session.playback)) : null);
  $effect(() => {
    const { shown } = session;
    const question = shown && moment ? { shown, ...JSON.parse(moment) } : null;
    untrack(() => debug.ask(question));
  });

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    session.run();
  }

  function guardUnsaved(event: BeforeUnloadEvent): void {
    if (workspace.unsaved && workspace.files !== activity.starter) event.preventDefault();
  }
</script>

<svelte:head><title>{activity.title} · Dory's Maze</title></svelte:head>
<svelte:window onkeydowncapture={runOnShortcut} onbeforeunload={guardUnsaved} />

<main>
  <PaneGroup direction="horizontal" autoSaveId="columns" {storage} keyboardResizeBy={3}>
    <Pane class="lesson" defaultSize={27} minSize={12}><LessonPane {activity} /></Pane>
    <PaneResizer aria-label="Resize the lesson" />
    <Pane class="code" defaultSize={39} minSize={22}><CodePane {session} {debug} /></Pane>
    <PaneResizer aria-label="Resize the maze" />
    <Pane defaultSize={34} minSize={20}>
      <PaneGroup direction="vertical" autoSaveId="rows" {storage} keyboardResizeBy={3}>
        <Pane class="maze" defaultSize={66} minSize={30}><MazePane {session} /></Pane>
        <PaneResizer aria-label="Resize the console" />
        <Pane class="console" defaultSize={34} minSize={12}><Console {session} /></Pane>
      </PaneGroup>
    </Pane>
  </PaneGroup>
</main>

<style>
  main {
    flex: 1;
    min-height: 0;
    padding: 8px;
  }
  main :global([data-pane-resizer]) {
    flex: 0 0 8px;
    border-radius: 4px;
    outline-offset: -2px;
    background: radial-gradient(circle, var(--muted) 1px, transparent 1.5px) center / 8px 8px
      no-repeat;
  }
  main :global([data-pane-resizer]:is(:hover, [data-active])) {
    background: var(--accent);
  }

  @media (max-width: 899px), (max-height: 459px) {
    main :global {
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
      .maze[data-pane] {
        height: min(100vw, 460px);
      }
      .console[data-pane] {
        height: 200px;
      }
    }
  }
</style>
