<script lang="ts">
  import { Pane, PaneGroup, PaneResizer, type PaneGroupStorage } from 'paneforge';
  import { untrack } from 'svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { catchFocus } from './catch-focus';
  import Console from './Console.svelte';
  import MazePane from './MazePane.svelte';
  import type { Panes } from './panes.svelte';
  import type { Session } from './session.svelte';

  /** What a program does: its maze or calls, its target and its console. */
  interface Props {
    session: Session;
    panes: Panes;
    ownMazes: SavedFiles | null;
    storage: PaneGroupStorage;
  }
  const { session, panes, ownMazes, storage }: Props = $props();

  const { target, passedRuns, shelf, workspace } = $derived(session);
  const { mazeFile, question } = $derived(workspace.activity);
  const isCall = $derived(shelf.picked.call !== undefined);
  const hasTarget = $derived(target !== undefined && !panes.projecting);
  const usesConsole = $derived(session.listening || session.printsOwnLines);
  /** The debugger and the projector take the room of a console that has nothing to show. */
  const isSpare = $derived((panes.debugging || panes.projecting) && !usesConsole && !hasTarget);

  $effect(() => {
    const text = mazeFile && workspace.files[mazeFile];
    if (text !== undefined) untrack(() => shelf.read(mazeFile!, text) && session.clear());
  });

  let box: HTMLElement;
  let hadParade = false;
  $effect(() => {
    if (hadParade && !passedRuns) void catchFocus(() => box);
    hadParade = passedRuns !== null;
  });
</script>

{#snippet notLoaded(what: string)}
  <Notice>{what} could not be loaded. Check your connection, and reload.</Notice>
{/snippet}

<div class={['world', { isSpare }]} tabindex="-1" bind:this={box}>
  {#if question}
    {#await import('./PredictPane.svelte') then { default: PredictPane }}
      <PredictPane {session} />
    {:catch}{@render notLoaded('The question')}{/await}
  {:else if passedRuns}
    {#await import('./Parade.svelte') then { default: Parade }}
      {#key passedRuns}<Parade
          {session}
          runs={passedRuns}
          onclose={() => session.endParade()}
        />{/key}
    {:catch}{@render notLoaded('This view')}{/await}
  {:else}
    <PaneGroup direction="vertical" autoSaveId="rows" {storage} keyboardResizeBy={3}>
      <Pane class={isCall ? 'calls' : 'maze'} defaultSize={66} minSize={30}>
        {#if isCall}
          {#await import('./CallsPane.svelte') then { default: CallsPane }}
            <CallsPane {session} />
          {:catch}{@render notLoaded('The calls')}{/await}
        {:else}<MazePane {session} {ownMazes} />{/if}
      </Pane>
      <PaneResizer aria-label="Resize the console" />
      <Pane class="console" defaultSize={34} minSize={12}>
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
  {/if}
</div>

<style>
  .world {
    flex: 1;
    min-height: 0;
    outline: none;
  }
  .isSpare :global(:is(.console[data-pane], [data-pane-resizer])) {
    display: none;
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
    .world {
      flex: none;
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
