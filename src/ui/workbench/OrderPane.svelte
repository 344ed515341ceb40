<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { tick, untrack, type ComponentProps, type Snippet } from 'svelte';
  import type { Frame } from '../../course/shuffled-lines';
  import type { Place } from '../../program/problem';
  import { codeSize } from '../editor/editor-choices.svelte';
  import Notice from '../Notice.svelte';
  import ColoredLine from './ColoredLine.svelte';
  import type { Highlight } from './highlight';
  import LineRow from './LineRow.svelte';
  import type { Session } from './session.svelte';
  import { dropIndex, tilesOf, withTileMoved } from './tiles';

  interface Props {
    session: Session;
    frame: Frame;
    highlight: Highlight | null;
    /** For a file that is not made of the lesson's lines. */
    editor: Snippet;
  }
  const { session, frame, highlight, editor }: Props = $props();

  const { workspace, breakpoints } = untrack(() => session);
  const { mainFile: file, language, lesson, isShared } = workspace.activity;
  const tiles = $derived(tilesOf(workspace.files[file]!, lesson!.starter[file]!, frame));
  const litLine = $derived(highlight?.at.file === file ? highlight.at.line : undefined);

  // The compiler's advice is for typed code, so it may say to add or remove something.
  const doesNotCompile = $derived.by(() => {
    const { result, hasChanges } = session;
    const kind = result?.kind === 'verdict' ? result.opened?.mistake.kind : result?.kind;
    return !hasChanges && (kind === 'not-compiled' || kind === 'does-not-compile');
  });

  const id = $props.id();
  let box = $state<HTMLElement>();
  let list = $state<HTMLElement>();
  let selected = $state<number | null>(null);
  let spoken = $state('');
  /** `grabbedAt` is measured from the top of the list, which may scroll meanwhile. */
  let drag = $state<{ from: number; grabbedAt: number; distance: number; heights: number[] }>();
  const dropAt = $derived(drag && dropIndex(drag.heights, drag.from, drag.distance));

  const rowAt = (line?: number): HTMLElement | null | undefined =>
    box?.querySelector(`[data-line="${line}"]`);

  export function focusOn({ line }: Pick<Place, 'line'>): void {
    const row = rowAt(line);
    (row?.querySelector<HTMLElement>('.line') ?? row?.querySelector('button'))?.focus();
  }

  // Only this box scrolls, since on a phone the page is showing the maze.
  $effect(() => {
    const row = rowAt(litLine);
    if (!row || !box) return;
    const top = row.offsetTop - box.scrollTop;
    if (top < 0 || top + row.offsetHeight > box.clientHeight)
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
  });

  async function move(from: number, wanted: number): Promise<void> {
    const { loose } = tiles!;
    const to = Math.max(0, Math.min(loose.length - 1, wanted));
    if (to !== from) workspace.edit(file, withTileMoved(workspace.files[file]!, frame, from, to));
    const place = `${to + 1} of ${loose.length}`;
    spoken = `${loose[from]!.text.trim()} ${to === from ? 'stays at' : 'is moved to'} place ${place}.`;
    await tick();
    focusOn(tiles!.loose[(selected = to)]!);
  }

  function onkeydown(event: KeyboardEvent, index: number, line: number): void {
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: Infinity }[event.key];
    if (to !== undefined) void move(index, to);
    else if (event.key === 'F9') void breakpoints.toggle({ file, line });
    else return;
    event.preventDefault();
  }

  const heightInList = ({ clientY }: PointerEvent): number =>
    clientY - list!.getBoundingClientRect().top;

  function grab(event: PointerEvent, from: number): void {
    if (event.button !== 0 || drag) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const heights = [...list!.children].map((row) => row.getBoundingClientRect().height);
    drag = { from, grabbedAt: heightInList(event), distance: 0, heights };
    selected = from;
  }

  function pull(event: PointerEvent): void {
    if (!drag || !event.isPrimary) return;
    const { from, heights, grabbedAt } = drag;
    const sum = (some: number[]): number => some.reduce((total, each) => total + each, 0);
    const [above, below] = [sum(heights.slice(0, from)), sum(heights.slice(from + 1))];
    drag.distance = Math.max(-above, Math.min(below, heightInList(event) - grabbedAt));
    const tile = event.currentTarget as HTMLElement;
    void tick().then(() => tile.scrollIntoView({ block: 'nearest' }));
  }

  function drop(): void {
    if (drag && dropAt !== drag.from) void move(drag.from, dropAt!);
    drag = undefined;
  }

  /** In pixels. The tiles that the dragged one has passed make room for it. */
  function shiftOf(index: number): number {
    if (!drag) return 0;
    const { from, heights, distance } = drag;
    if (index === from) return distance;
    const isPassed = Math.min(from, dropAt!) <= index && index <= Math.max(from, dropAt!);
    return isPassed ? Math.sign(from - index) * heights[from]! : 0;
  }

  const rowProps = (line: number): Omit<ComponentProps<typeof LineRow>, 'children'> => ({
    line,
    lit: line === litLine ? highlight!.kind : undefined,
    hasBreakpoint: breakpoints.lines.some((each) => each.file === file && each.line === line),
    ontoggle: () => void breakpoints.toggle({ file, line }),
  });
</script>

{#snippet fixed(lines: { text: string; line: number }[])}
  {#each lines as { text, line } (line)}
    <LineRow {...rowProps(line)}>
      <div class="fixed"><ColoredLine {text} {language} /></div>
    </LineRow>
  {/each}
{/snippet}

{#if tiles}
  <p class="note not-projected" id="{id}-help">
    Drag the lines into order, or pick one and use the arrows.
  </p>
  <div class="box" style:font-size="var(--code-size, {codeSize.pixels}px)" bind:this={box}>
    {@render fixed(tiles.top)}
    <div
      role="application"
      aria-label="Lines to put in order"
      aria-describedby="{id}-help"
      class={{ dragging: drag }}
      bind:this={list}
    >
      {#each tiles.loose as { text, line }, index (index)}
        <LineRow {...rowProps(line)}>
          <div
            class={['tile', { selected: index === selected, held: index === drag?.from }]}
            style:translate="0 {shiftOf(index)}px"
          >
            <button
              class="line"
              aria-label="Line {line}: {text.trim()}"
              onfocus={() => (selected = index)}
              onkeydown={(event) => onkeydown(event, index, line)}
              onpointerdown={(event) => grab(event, index)}
              onpointermove={pull}
              onpointerup={drop}
              onlostpointercapture={() => (drag = undefined)}
            >
              <span class="grip"><GripVertical size="1.15em" /></span>
              <ColoredLine {text} {language} />
            </button>
            {#if index === selected}
              {#each [['up', -1, ChevronUp], ['down', 1, ChevronDown]] as const as [way, by, Icon] (way)}
                <button
                  class="nudge"
                  tabindex="-1"
                  aria-label="Move {way}"
                  disabled={!tiles.loose[index + by]}
                  onclick={() => move(index, index + by)}
                >
                  <Icon size="1.3em" />
                </button>
              {/each}
            {/if}
          </div>
        </LineRow>
      {/each}
    </div>
    {@render fixed(tiles.bottom)}
  </div>
  {#if doesNotCompile}
    <p class="advice on-warn">No line is wrong, and none is missing. Change only their order.</p>
  {/if}
  <p class="only-spoken" aria-live="polite" aria-atomic="true">{spoken}</p>
{:else}
  {#if !isShared}
    <Notice>
      In this lesson you put given lines in order, but your program has other lines. If you change
      to the lesson's lines, your program stays in History.
      <button class="button small" onclick={() => workspace.reset()}>Use the lesson's lines</button>
    </Notice>
  {/if}
  {@render editor()}
{/if}

<style>
  .note {
    flex: none;
    padding: 6px 12px 0;
  }
  .advice {
    flex: none;
    padding: 4px 12px;
    font-size: 14px;
  }
  .box {
    position: relative;
    flex: 1 1 auto;
    min-height: 90px;
    padding: 6px 0;
    overflow: auto;
    line-height: 1.35;
  }
  .fixed {
    padding-left: calc(2em + 1px);
  }
  .tile {
    position: relative;
    display: flex;
    margin: 2px 0;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--tile, var(--sunken));
    box-shadow: 0 1px 0 var(--border);
  }
  .tile:hover,
  .selected {
    border-color: var(--accent);
  }
  .selected {
    background: var(--tile, var(--accent-wash));
  }
  .held {
    z-index: 1;
    box-shadow: 0 5px 14px #04121f55;
  }
  @media (prefers-reduced-motion: no-preference) {
    .dragging .tile:not(.held) {
      transition: translate 0.15s;
    }
  }
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    min-height: 2em;
    border-radius: 6px;
    text-align: left;
    cursor: grab;
    user-select: none;
  }
  .held .line {
    cursor: grabbing;
  }
  /* A finger drags by the grip. On the rest of a tile it scrolls. */
  .grip {
    display: grid;
    flex: 0 0 2em;
    align-self: stretch;
    place-items: center;
    color: var(--muted);
    touch-action: none;
  }
  .nudge {
    display: grid;
    flex: 0 0 2em;
    place-items: center;
    color: var(--accent);
  }
  .nudge:disabled {
    opacity: 0.3;
    cursor: default;
  }
  @media (pointer: coarse) {
    .line {
      min-height: 38px;
    }
    .grip,
    .nudge {
      flex-basis: 38px;
    }
    .fixed {
      padding-left: 39px;
    }
  }
</style>
