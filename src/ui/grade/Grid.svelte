<script lang="ts">
  import { tellingApart } from '../../grading/gradebook/names';
  import {
    cellInWords,
    lookOf,
    LOOKS,
    placeAfter,
    shortScore,
    unitSpans,
    type GridRow,
  } from './grid-rows';
  import type { OpenClass } from './open-class.svelte';

  interface Props {
    open: OpenClass;
    rows: GridRow[];
    /** Those that Next goes through. */
    among: GridRow[];
    /** The indexes of the columns to show. */
    shown: number[];
  }
  const { open, rows, among, shown }: Props = $props();

  /** With more lessons than this, their titles stand upright. */
  const MOST_WIDE = 12;
  const NO_TOTAL = 'No total until each lesson that counts has a score';
  let grid: HTMLTableElement;
  /** The one cell that Tab stops at. */
  let stop: HTMLElement | undefined;

  const all = $derived(open.table.columns);
  const columns = $derived(shown.map((at) => all[at]!));
  const nameOf = $derived(tellingApart(open.table.students.map(({ name }) => name)));
  const spans = $derived(unitSpans(columns));
  const lines = (): HTMLTableRowElement[] => [
    ...grid.querySelectorAll<HTMLTableRowElement>('.line'),
  ];

  function placeOf(target: EventTarget | null): [row: number, column: number] | null {
    const cell = (target as Element).closest<HTMLTableCellElement>('.line > *');
    return cell && [lines().indexOf(cell.closest('tr')!), cell.cellIndex];
  }

  function stopAt(cell: HTMLElement): void {
    if (stop) stop.tabIndex = -1;
    stop = cell;
    stop.tabIndex = 0;
  }

  function focus([row, column]: [number, number]): void {
    const cell = lines()[row]?.cells[column];
    cell?.focus({ preventScroll: true });
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function openAt(target: EventTarget | null): void {
    const [row, column] = placeOf(target) ?? [0, 0];
    const [student, lesson] = [rows[row - 1]?.student.key, columns[column - 2]?.lesson];
    if (student && lesson)
      open.openCell(
        lesson,
        among.map((it) => it.student),
        student,
      );
    else if (student) open.show({ kind: 'student', student });
    else if (lesson) open.show({ kind: 'lesson', lesson });
  }

  function onkeydown(event: KeyboardEvent): void {
    const place = placeOf(event.target);
    if (!place || event.altKey || event.metaKey) return;
    const next = placeAfter(event, place, [rows.length, columns.length + 1]);
    if (next) focus(next);
    else if (event.key === 'Enter' || event.key === ' ') openAt(event.target);
    else return;
    event.preventDefault();
  }

  $effect(() => {
    void [rows, columns];
    if (!stop?.isConnected) stopAt(lines()[0]!.cells[0]!);
  });

  /** When a cell is closed, the keyboard is at the student whom the teacher saw last. */
  let seen: { student: string; lesson: string } | null = null;
  $effect(() => {
    const { view } = open;
    if (!view && seen) {
      const row = rows.findIndex(({ student }) => student.key === seen!.student);
      const column = columns.findIndex(({ lesson }) => lesson === seen!.lesson);
      if (row >= 0 && column >= 0) focus([row + 1, column + 2]);
    }
    seen = view?.kind === 'cell' ? view : null;
  });
</script>

<div class="scroller">
  <table
    bind:this={grid}
    role="grid"
    aria-label="Scores. Arrow keys move, and Enter opens."
    class={{ upright: columns.length > MOST_WIDE }}
    onclick={({ target }) => openAt(target)}
    onfocusin={({ target }) => placeOf(target) && stopAt(target as HTMLElement)}
    {onkeydown}
  >
    <thead>
      {#if spans.some(({ unit }) => unit)}
        <tr class="units">
          <td class="name"></td><td class="total"></td>
          {#each spans as { unit, span }, at (at)}
            <td colspan={span} title={unit}><div><span>{unit}</span></div></td>
          {/each}
        </tr>
      {/if}
      <tr class="line">
        <th class="name" scope="col" tabindex="-1">Student</th>
        <th class="total" scope="col" tabindex="-1">Total</th>
        {#each columns as { lesson, title, weight } (lesson)}
          <th
            class={['lesson', { weightless: weight === 0 }]}
            scope="col"
            tabindex="-1"
            {title}
            aria-label="{title}, weight {weight}"
          >
            <span>{title}</span><small>×{weight}</small>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody translate="no">
      {#each rows as row (row.student.key)}
        {const name = $derived(nameOf(row.student.name, row.student.id))}
        <tr class="line">
          <th class="name" scope="row" tabindex="-1" title={name}>
            {name}
          </th>
          <td
            class="total"
            tabindex="-1"
            aria-label={row.total === null ? NO_TOTAL : undefined}
            title={row.total === null ? NO_TOTAL : undefined}
          >
            {row.total ?? '?'}
          </td>
          {#each shown as at (at)}
            {const cell = $derived(row.cells[at]!)}
            {const look = $derived(lookOf(cell))}
            <td
              class={[`look-${look}`, { late: cell.late, commented: cell.comments.length > 0 }]}
              tabindex="-1"
              aria-label={cellInWords(cell)}
            >
              {LOOKS[look].symbol}{look === 'unmarked'
                ? LOOKS[cell.status === 'passed' ? 'passed' : 'failed'].symbol
                : ''}
              {cell.score === null || look === 'missing'
                ? ''
                : shortScore(cell.score)}{cell.isChanged ? '*' : ''}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    --name: 150px;
    --total: 56px;
    flex: 0 1 auto;
    overflow: auto;
    border-top: 1px solid var(--border);
    scroll-padding: 140px 0 0 calc(var(--name) + var(--total));
  }
  table {
    border-spacing: 0;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    height: 27px;
    padding: 0 4px;
    border: solid var(--border);
    border-width: 0 1px 1px 0;
    outline-offset: -2px;
    text-align: center;
    white-space: nowrap;
  }
  thead {
    position: sticky;
    z-index: 2;
    top: 0;
    background: var(--panel);
  }
  tbody :is(th, td),
  .lesson {
    cursor: pointer;
  }
  tbody :is(th, td):hover,
  .lesson:hover {
    text-decoration: underline;
  }
  .name,
  .total {
    position: sticky;
    z-index: 1;
    background: var(--panel);
  }
  .name {
    left: 0;
    min-width: var(--name);
    max-width: var(--name);
    padding-left: 10px;
    overflow: hidden;
    font-weight: 600;
    text-align: left;
    text-overflow: ellipsis;
  }
  .total {
    left: var(--name);
    min-width: var(--total);
    border-right-width: 2px;
    font-weight: 700;
  }
  thead th {
    padding-bottom: 2px;
    vertical-align: bottom;
  }
  .units td {
    height: 22px;
    background: var(--sunken);
    font-size: 12px;
    font-weight: 700;
    text-align: left;
  }
  /* A unit's title takes no width of its own, and stays in view while its lessons do. */
  .units div {
    contain: inline-size;
    overflow: clip;
  }
  .units span {
    position: sticky;
    left: calc(var(--name) + var(--total) + 4px);
    display: inline-block;
  }
  .lesson {
    min-width: 68px;
    max-width: 150px;
    padding: 3px 2px 2px;
    color: var(--accent);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.2;
    white-space: normal;
  }
  .lesson span {
    display: block;
    max-height: 4.8em;
    overflow: hidden;
  }
  .weightless {
    font-weight: 400;
  }
  small {
    font-size: 11px;
  }
  .upright .lesson {
    min-width: 48px;
  }
  .upright .lesson span {
    height: 88px;
    max-height: none;
    max-width: 3.6em;
    margin: 0 auto 2px;
    rotate: 180deg;
    text-align: left;
    writing-mode: vertical-rl;
  }
  .late::after {
    content: 'L';
    font-size: 10px;
    font-weight: 700;
    vertical-align: 3px;
  }
  tbody tr td.commented {
    background-image: linear-gradient(225deg, var(--text) 6px, transparent 0);
  }
  @media (max-width: 599px) {
    .scroller {
      --name: 104px;
      --total: 50px;
    }
  }
</style>
