<script lang="ts">
  import type { Unit } from '../../course/units';
  import { getIsHidden } from '../held-back';
  import { ART } from '../maze-view/sprites';
  import type { OpenCourse } from '../open-course.svelte';
  import { HOME, placeOfUnit } from './places';
  import { legBetween, windingGrids, type Direction } from './route';
  import UnitStops from './UnitStops.svelte';
  import Waters from './Waters.svelte';

  interface Props {
    course: OpenCourse;
    units: Unit[];
    /** Unset too while the rest of the course is not open yet. */
    next?: string;
    isFinished: boolean;
  }
  const { course, units, next, isFinished }: Props = $props();
  const isHidden = getIsHidden();

  /** Stops in a row, by the width of the window. The styles change at the first of these widths. */
  const COLUMNS = [
    [1100, 7],
    [860, 5],
    [640, 4],
  ] as const;

  let innerWidth = $state(window.innerWidth);
  let sea: HTMLElement;
  let home: HTMLElement;
  let size = $state.raw<DOMRectReadOnly>();
  let legs = $state.raw<{ path: string; isSwum: boolean }[]>([]);

  const lessons = $derived(new Map(course.lessonsIn(course.language).map((it) => [it.id, it])));
  const columns = $derived(COLUMNS.find(([width]) => innerWidth >= width)?.[1] ?? 1);
  // Nemo is one more stop, after the last unit.
  const grids = $derived(windingGrids([...units.map(({ core }) => core.length), 1], columns));
  const { direction } = $derived(grids.at(-1)!.cells[0]!);

  // The line is drawn through the stops where they are, so text of any length can move them.
  $effect(() => {
    void [size, grids, next, course.progress];
    const origin = sea.getBoundingClientRect();
    const { left, right } = home.getBoundingClientRect();
    const stops = [...sea.querySelectorAll<HTMLElement>('[data-direction]')].map((stone) => {
      const { x, y, width, height } = stone.getBoundingClientRect();
      return {
        x: x + width / 2 - origin.x,
        y: y + height / 2 - origin.y,
        direction: Number(stone.dataset.direction) as Direction,
        isReached: stone.dataset.reached === 'true',
      };
    });
    legs = stops.slice(1).map((to, index) => ({
      path: legBetween(stops[index]!, to, left - origin.x, right - origin.x),
      isSwum: stops[index]!.isReached && to.isReached,
    }));
  });
</script>

<svelte:window bind:innerWidth />

<div class="sea" bind:this={sea} bind:contentRect={size}>
  {#each units as unit, index (unit.id)}
    {const place = $derived(placeOfUnit(index, units.length))}
    <Waters {place}>
      <UnitStops {course} {unit} {index} {place} {lessons} {next} grid={grids[index]!} />
    </Waters>
  {/each}
  <Waters place={HOME}>
    <div class={['home', { isFromRight: direction < 0 }]} bind:this={home}>
      <img
        src={isFinished ? ART.together : HOME.creature}
        alt=""
        data-direction={direction}
        data-reached={isFinished}
      />
      <div>
        <h2>{isFinished ? 'You found Nemo!' : 'Nemo is waiting here'}</h2>
        {#if !isHidden('#/race')}
          <p>Play the games at any time. Steer Dory yourself, or let your own program swim.</p>
          <p class="row">
            <a class="button" href="#/race"><img src={ART.turtle} alt="" />Play the race</a>
            <a class="button" href="#/chase"><img src={ART.hunter} alt="" />Play the chase</a>
          </p>
        {/if}
      </div>
    </div>
  </Waters>
  <svg aria-hidden="true">
    {#each legs as { path, isSwum }, index (index)}
      {#if !isSwum}<path d={path} class="rim" />{/if}<path d={path} class={{ isSwum }} />
    {/each}
  </svg>
</div>

<style>
  .sea {
    position: relative;
    isolation: isolate;
  }
  svg {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: #fff;
    stroke-width: 5;
    stroke-dasharray: 0 14;
    stroke-linecap: round;
  }
  /* White dots alone are lost in pale water. */
  .rim {
    stroke: #14507a99;
    stroke-width: 8;
  }
  .isSwum {
    stroke: #ffc61a;
    stroke-dasharray: none;
  }
  .home {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 20px;
    padding-top: 16px;
  }
  .isFromRight {
    flex-direction: row-reverse;
  }
  .home > img {
    width: 130px;
    height: 130px;
  }
  h2 {
    font-size: 24px;
    line-height: 1.2;
  }
  .row {
    margin-top: 10px;
  }
  a {
    min-height: 44px;
    border-radius: 22px;
    color: var(--text);
  }
  a img {
    width: 32px;
  }
  @media (max-width: 639px) {
    .home {
      align-items: start;
      gap: 6px;
    }
    .home > img {
      width: 68px;
      height: 68px;
    }
  }
</style>
