<script lang="ts">
  import type { ImportAnswers, Imported, ImportedMaze } from '../../maze/import-maze';
  import { lostAsMaze } from '../../maze/lost-as-maze';
  import type { Maze } from '../../maze/maze';
  import { refuseLargeMazeFile } from '../../maze/maze-text';
  import Notice from '../Notice.svelte';
  import { allowFileDrop, openFiles } from '../sharing/arrivals.svelte';
  import type ImportQuestion from './ImportQuestion.svelte';
  import { worldTaker } from './world-taker';

  /** Opens maze files of every format: by `open`, and when one is dropped or pasted on the page. */
  const { onmaze }: { onmaze: (maze: Maze, name: string, imported: ImportedMaze) => void } =
    $props();

  const takeWorlds = worldTaker();
  let message = $state('');
  /** What was assumed in reading the last file. */
  let note = $state('');
  let lost = $state.raw<string[]>([]);
  let asking = $state.raw<{
    name: string;
    first: Imported & { kind: 'question' };
    read: (answers: ImportAnswers) => Imported;
  } | null>(null);
  /** Loaded with the first question, since few visits need it. */
  let Question = $state.raw<typeof ImportQuestion>();
  let anchor: HTMLElement;

  /** A file that is something else, such as a program, goes where that belongs. */
  export async function open(...files: File[]): Promise<void> {
    message = note = '';
    message = (await openFiles(await takeWorlds(files), openMaze)) || message;
  }

  async function openMaze(file: File): Promise<void> {
    const { name } = file;
    message = note = '';
    try {
      refuseLargeMazeFile(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { importMaze } = await import('../../maze/import-maze');
      const first = importMaze({ name, bytes });
      if (first.kind === 'maze') return accept(first, name);
      Question = (await import('./ImportQuestion.svelte')).default;
      asking = { name, first, read: (answers) => importMaze({ name, bytes }, answers) };
    } catch (error) {
      message = `${name}: ${(error as Error).message}`;
    }
  }

  function accept(imported: ImportedMaze, name: string): void {
    onmaze(imported.maze, name, imported);
    note = `${name} was read as: ${imported.format}.`;
    lost = lostAsMaze(imported);
  }

  /** Behind a dialog, what arrives is meant for the dialog. */
  function isInFront(): boolean {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    return !dialog || dialog.contains(anchor);
  }

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || !isInFront()) return;
    event.preventDefault();
    event.stopPropagation();
    void open(...files);
  }

  function onpaste(event: ClipboardEvent): void {
    if (!isInFront() || (event.target as Element).closest('input, textarea, .monaco-editor'))
      return;
    const text = event.clipboardData?.getData('text/plain');
    // A spreadsheet puts a picture of its cells beside their text.
    if (text)
      void takeWorlds([new File([text], 'pasted')]).then(([file]) => file && openMaze(file));
    else void open(...(event.clipboardData?.files ?? []));
  }
</script>

<svelte:window ondropcapture={ondrop} ondragover={allowFileDrop} {onpaste} />

<span hidden bind:this={anchor}></span>
{#if message}
  <Notice>
    {message} <button class="button small" onclick={() => (message = '')}>Dismiss</button>
  </Notice>
{/if}
{#if note}<p aria-live="polite">
    {note} <strong>{lost.join(' ')}</strong>
    <button class="button small" onclick={() => (note = '')}>OK</button>
  </p>{/if}
{#if asking}
  <Question
    {...asking}
    onmaze={(imported) => accept(imported, asking!.name)}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  p {
    margin: 2px 8px;
    color: var(--muted);
    font-size: 13px;
  }
</style>
