<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Link from '@lucide/svelte/icons/link';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Shell from '@lucide/svelte/icons/shell';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack, type Snippet } from 'svelte';
  import { hasThings } from '../../maze/edit-things';
  import { TILE } from '../../maze/maze';
  import { writeMaze } from '../../maze/maze-text';
  import { shortestPath } from '../../maze/shortest-path';
  import { plural } from '../../program/problem';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import { View } from '../maze-view/view.svelte';
  import ZoomButtons from '../maze-view/ZoomButtons.svelte';
  import ShareDialog from '../sharing/ShareDialog.svelte';
  import Brushes from './Brushes.svelte';
  import type { ExportFormat } from './export-maze';
  import { MazeDraft } from './maze-draft.svelte';
  import MazeImport from './MazeImport.svelte';
  import PaintSurface from './PaintSurface.svelte';
  import SizeAndSeed from './SizeAndSeed.svelte';
  import type { EditorBrush } from './thing-strokes';
  import ThingBrushes from './ThingBrushes.svelte';

  interface Props {
    name: string;
    /** Read once. From then on the editor reports its own changes. */
    text: string;
    onchange: (text: string) => void;
    /** A private maze gets no link. */
    shareable?: boolean;
    /** Shown between the picture and the text. */
    beside?: Snippet;
  }
  const { name, text, onchange, shareable = true, beside }: Props = $props();

  /** A text box with more than this makes every stroke slow. */
  const MAX_TEXT_SHOWN = 100_000;
  const EXPORTS: [ExportFormat, string][] = [
    ['txt', 'Text'],
    ['svg', 'SVG'],
    ['png', 'PNG'],
  ];

  const draft = new MazeDraft(
    untrack(() => text),
    (changed) => onchange(changed),
  );
  const view = new View(draft);
  let brush = $state<EditorBrush | null>('wall');
  let load = $state({ count: 5, color: 'red' });
  /** Until the user says otherwise, the second row of brushes comes with a maze that needs it. */
  let wantsThings = $state<boolean>();
  const showsThings = $derived(wantsThings ?? hasThings(draft.maze));
  let sharing = $state(false);
  let importer: MazeImport;
  const way = $derived(shortestPath(draft.maze));
  /** The picture is then not of the text, so nothing may paint on it, save it or share it. */
  const isFaulty = $derived(draft.fault !== null);
  const showsText = $derived(isFaulty || draft.text.length <= MAX_TEXT_SHOWN);

  // Taking the last shell away must not take the brushes with it.
  $effect(() => {
    if (showsThings) wantsThings = true;
  });

  function toggleThings(): void {
    wantsThings = !showsThings;
    if (!wantsThings) brush = 'wall';
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.target instanceof HTMLInputElement) return;
    if (key === 'y' || (key === 'z' && event.shiftKey)) draft.redo();
    else if (key === 'z') draft.undo();
    else return;
    event.preventDefault();
  }

  /** Several rows pasted over the whole text may be in any format. */
  function pasteIntoText(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (selectionEnd - selectionStart < value.trim().length || !pasted.trim().includes('\n'))
      return;
    event.preventDefault();
    void importer.open(new File([pasted], 'pasted'));
  }

  async function save(format: ExportFormat): Promise<void> {
    await (await import('./export-maze')).exportMaze(draft.maze, name, format);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section aria-label="Maze editor" {onkeydown}>
  <div class="bar">
    <Brushes bind:brush />
    <button
      class="button"
      title="Shells, paint, thin walls, and Dory's heading and bag"
      aria-expanded={showsThings}
      onclick={toggleThings}
    >
      <Shell />{showsThings ? 'Fewer' : 'More'}
    </button>
    <span class="spacer"></span>
    <IconButton label="Undo" icon={Undo} disabled={!draft.canUndo} onclick={() => draft.undo()} />
    <IconButton label="Redo" icon={Redo} disabled={!draft.canRedo} onclick={() => draft.redo()} />
    <IconButton
      label="Move the view"
      icon={Hand}
      aria-pressed={brush === null}
      onclick={() => (brush = null)}
    />
    <ZoomButtons {view} />
  </div>
  {#if showsThings}<div inert={isFaulty}><ThingBrushes {draft} bind:brush bind:load /></div>{/if}
  <div inert={isFaulty}><SizeAndSeed {draft} /></div>
  <MazeImport bind:this={importer} onmaze={(maze) => draft.setMaze(maze)} />
  <div class="middle">
    <div class="picture" inert={isFaulty}>
      {#if draft.hasPicture}<PaintSurface {draft} {brush} {load} {view} />{/if}
    </div>
    {#if beside || showsText}<div class={['side', { wide: beside }]}>
        {@render beside?.()}
        {#if showsText}
          <textarea
            class="field"
            aria-label="The maze as text"
            spellcheck="false"
            wrap="off"
            value={draft.text}
            oninput={(event) => draft.setText(event.currentTarget.value, event.currentTarget)}
            onpaste={pasteIntoText}></textarea>
        {/if}
      </div>
    {/if}
  </div>
  <div class="bar">
    <p
      class={['spacer', { good: !isFaulty && way !== null, plain: !isFaulty && !draft.maze.nemo }]}
      aria-live="polite"
    >
      {#if draft.fault}✗ The text is not a maze yet: {draft.fault}
      {:else if way !== null}✓ Nemo can be reached in {plural(way, 'move')}.
      {:else if draft.maze.nemo}✗ Nemo cannot be reached.
      {:else if draft.maze.tiles.includes(TILE.pearl)}This maze has pearls, and no Nemo.
      {:else}This maze has no Nemo.{/if}
    </p>
    <FileButton label="Open a maze file" iconOnly onfile={(file) => importer.open(file)} />
    {#each EXPORTS as [format, label] (format)}
      <button
        class="button"
        aria-label="Download as {label}"
        title="Download as {label}"
        disabled={isFaulty}
        onclick={() => save(format)}
      >
        {label}
      </button>
    {/each}
    {#if shareable}<button class="button" disabled={isFaulty} onclick={() => (sharing = true)}>
        <Link />Share maze
      </button>{/if}
  </div>
</section>

{#if sharing}
  <ShareDialog
    {name}
    about="It opens in the playground, and leaves the code there alone."
    make={() => ({ kind: 'maze', maze: { name, text: writeMaze(draft.maze) } })}
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    container-type: inline-size;
  }
  .bar {
    padding: 0;
  }
  .middle {
    display: flex;
    flex: 1;
    gap: 8px;
  }
  .picture {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  [inert] {
    opacity: 0.4;
  }
  .side {
    display: flex;
    gap: 8px;
    width: 26%;
  }
  .wide {
    width: 52%;
  }
  textarea {
    flex: 1 1 110px;
    min-width: 0;
    padding: 6px 8px;
    font-family: var(--mono);
    letter-spacing: 0.3em;
    resize: none;
  }
  p {
    min-width: 220px;
    margin: 0;
    color: var(--bad);
    font-size: 14px;
    font-weight: 600;
  }
  .plain {
    color: var(--muted);
  }
  .good {
    color: var(--good);
  }
  @container (max-width: 560px) {
    .middle {
      flex-direction: column;
    }
    .picture {
      min-height: 200px;
    }
    .side {
      flex-direction: column;
      width: 100%;
    }
    textarea {
      flex: none;
      height: 130px;
    }
  }
</style>
