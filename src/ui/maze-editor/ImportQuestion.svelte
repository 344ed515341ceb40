<script lang="ts">
  import type { ImportAnswers, Imported, ImportedMaze, Role } from '../../maze/import-maze';
  import type { Square } from '../../maze/maze';
  import { formatCount } from '../../program/problem';
  import Dialog from '../Dialog.svelte';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import Notice from '../Notice.svelte';
  import { scrollable } from '../scrollable';

  interface Props {
    name: string;
    first: Imported & { kind: 'question' };
    read: (answers: ImportAnswers) => Imported;
    onmaze: (imported: ImportedMaze) => void;
    onclose: () => void;
  }
  const { name, first, read, onmaze, onclose }: Props = $props();

  const ROLES: Record<Role, string> = {
    dory: 'Dory (the start)',
    nemo: 'Nemo (the goal)',
    water: 'water',
    wall: 'wall',
    shark: 'shark',
    jellyfish: 'jellyfish',
    pearl: 'pearl',
    powerPearl: 'power pearl',
    hunter: 'hunter',
  };
  const FISH = { dory: 'Dory', nemo: 'Nemo' } as const;
  const OUT_OF_SIGHT = { row: -1e4, column: -1e4 };
  const CORNER = { rows: 40, columns: 60 };

  let answers = $state.raw<ImportAnswers>({});
  const outcome = $derived.by(() => {
    try {
      return read(answers);
    } catch (error) {
      return { kind: 'fault', message: (error as Error).message } as const;
    }
  });
  const question = $derived(outcome.kind === 'question' ? outcome : first);
  const isGuessLeft = $derived(
    outcome.kind === 'question' && Object.keys(outcome.guess).length > 0,
  );
  const preview = $derived(
    outcome.kind === 'maze'
      ? outcome.maze
      : { ...question.preview, dory: question.preview.dory ?? OUT_OF_SIGHT },
  );
  const missing = $derived(outcome.kind === 'question' ? outcome.missing : []);
  const toPlace = $derived(
    (['dory', 'nemo'] as const).filter((fish) => answers[fish] || missing.includes(fish)),
  );
  let chosenFish = $state<keyof typeof FISH | null>(null);
  const placing = $derived(chosenFish ?? missing[0] ?? toPlace.at(-1));

  const grid = $derived(
    Array.from({ length: Math.min(first.height, CORNER.rows) }, (_, row) =>
      first.cells
        .slice(row * first.width, row * first.width + Math.min(first.width, CORNER.columns))
        .map((cell) => cell || ' ')
        .join(' '),
    ).join('\n'),
  );

  function place(fish: keyof typeof FISH, square: Partial<Square>): undefined {
    answers = { ...answers, [fish]: { row: 0, column: 0, ...answers[fish], ...square } };
    chosenFish = null;
  }

  const typed = $state({ rows: 0, columns: 0 });
  const hasGrid = $derived(outcome.kind === 'maze' || !question.picture);

  function resize(part: keyof typeof typed, count: number): void {
    typed[part] = count;
    // The fish's squares belong to the size that they were chosen in.
    answers = typed.rows && typed.columns ? { size: { ...typed } } : {};
  }

  function showPicture(image: HTMLImageElement): () => void {
    const url = URL.createObjectURL(new Blob([first.picture!.slice()], { type: 'image/png' }));
    image.src = url;
    return () => URL.revokeObjectURL(url);
  }

  function finish(imported: ImportedMaze): void {
    onmaze(imported);
    onclose();
  }
</script>

<Dialog
  title={first.picture ? `How large is the maze in ${name}?` : `Which is which in ${name}?`}
  size="large"
  {onclose}
>
  <p>{outcome.kind === 'maze' ? 'That makes a maze. Does it look right?' : question.message}</p>
  {#if outcome.kind === 'fault'}<Notice>{outcome.message}</Notice>{/if}
  <div class="answers">
    {#each first.picture ? (['rows', 'columns'] as const) : [] as part (part)}
      <label>
        {part === 'rows' ? 'Rows' : 'Columns'}
        <input
          class="field"
          type="number"
          min="1"
          oninput={(event) => resize(part, event.currentTarget.valueAsNumber)}
        />
      </label>
    {/each}
    {#each first.symbols as { symbol, count, role } (symbol)}
      <label>
        <code>{symbol.trim() || 'blank'}</code>
        <small>× {formatCount(count)}</small>
        <select
          class="field"
          aria-label="What {symbol.trim() || 'blank'} is"
          value={answers.legend?.[symbol] ?? role ?? ''}
          onchange={(event) =>
            (answers = {
              ...answers,
              legend: { ...answers.legend, [symbol]: event.currentTarget.value as Role },
            })}
        >
          <option value="" disabled>choose…</option>
          {#each Object.entries(ROLES) as [value, label] (value)}<option {value}>
              {label}
            </option>{/each}
        </select>
      </label>
    {/each}
    {#if isGuessLeft}
      <button
        class="button"
        onclick={() => (answers = { ...answers, legend: { ...question.guess, ...answers.legend } })}
      >
        Fill in a guess
      </button>
    {/if}
  </div>
  <div class="answers">
    {#each toPlace as fish (fish)}
      <span>
        <button class="button" aria-pressed={placing === fish} onclick={() => (chosenFish = fish)}>
          Click a square for {FISH[fish]}
        </button>
        {#each ['row', 'column'] as const as part (part)}
          <input
            class="field"
            type="number"
            min="0"
            placeholder={part}
            aria-label="{FISH[fish]}'s {part}"
            value={answers[fish]?.[part]}
            oninput={(event) => place(fish, { [part]: event.currentTarget.valueAsNumber || 0 })}
          />
        {/each}
      </span>
    {/each}
  </div>
  <div class={['views', first.picture && 'with-picture']}>
    {#if first.symbols.length > 0}<pre {@attach scrollable}>{grid}</pre>{/if}
    {#if first.picture}<img alt="The picture in {name}" {@attach showPicture} />{/if}
    {#if hasGrid}<StillMaze
        maze={preview}
        name="The maze so far"
        onpress={placing ? (square) => place(placing, square) : undefined}
      />{/if}
  </div>
  <div>
    <button
      class="button primary"
      disabled={outcome.kind !== 'maze'}
      onclick={() => outcome.kind === 'maze' && finish(outcome)}
    >
      Use this maze
    </button>
  </div>
</Dialog>

<style>
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 18px;
  }
  code {
    padding: 2px 7px;
    border-radius: 4px;
    background: var(--accent-wash);
    font-size: 16px;
    font-weight: 700;
  }
  small {
    color: var(--muted);
  }
  input {
    width: 88px;
    margin-left: 4px;
    padding: 0 2px 0 6px;
  }
  .views {
    display: flex;
    flex: 1;
    gap: 12px;
    min-height: 180px;
  }
  img {
    flex: 1;
    min-width: 0;
    min-height: 0;
    object-fit: contain;
    background: #fff;
  }
  @media (orientation: portrait) {
    .with-picture {
      flex-direction: column;
    }
  }
  pre {
    max-width: 40%;
    margin: 0;
    padding: 8px;
    overflow: auto;
    border-radius: 7px;
    background: var(--sunken);
  }
</style>
