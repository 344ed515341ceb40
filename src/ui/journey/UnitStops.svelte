<script lang="ts">
  import { LOOSE } from '../../course/journey';
  import type { LessonSummary } from '../../course/lesson';
  import { describeOpening } from '../../course/opening';
  import { PATHS, type Unit } from '../../course/units';
  import { isClosed } from '../held-back';
  import type { OpenCourse } from '../open-course.svelte';
  import type { Place } from './places';
  import type { Grid } from './route';
  import Stop from './Stop.svelte';

  interface Props {
    course: OpenCourse;
    unit: Unit;
    index: number;
    place: Place;
    grid: Grid;
    lessons: Map<string, LessonSummary>;
    next: string | undefined;
  }
  const { course, unit, index, place, grid, lessons, next }: Props = $props();

  const done = $derived(course.passesIn(unit.core));
  const trips = $derived(PATHS.slice(1).flatMap((path) => unit[path].map((id) => ({ id, path }))));
  const opens = $derived(isClosed(course, unit) ? unit.opens : undefined);
  const isWholeCourse = $derived(unit.id === LOOSE && index === 0);
</script>

<header>
  <img src={place.creature} alt="" />
  <div>
    <h2 id="unit-{index}" tabindex="-1">
      <small>{unit.id === LOOSE ? '' : `Unit ${index + 1} · `}{place.name}</small>
      {isWholeCourse ? 'Lessons' : unit.title}
    </h2>
    {#if unit.summary}<p>{unit.summary}</p>{/if}
    {#if opens}<p><b>Opens on {describeOpening(opens)}</b></p>{/if}
  </div>
  {#if unit.core.length > 0 && !isWholeCourse}
    <p class={['count', { isDone: done === unit.core.length }]}>
      {done === unit.core.length ? '✓ Complete' : `${done} of ${unit.core.length} passed`}
    </p>
  {/if}
</header>
{#if unit.core.length > 0}
  <ol style:--columns={grid.columns}>
    {#each unit.core as id, at (id)}
      {const { row, column, direction } = $derived(grid.cells[at]!)}
      <li style:grid-area="{row} / {column}">
        <Stop
          {course}
          lesson={lessons.get(id)!}
          path="core"
          isNext={id === next}
          isOpen={!opens}
          number={at + 1}
          {direction}
        />
      </li>
    {/each}
  </ol>
{/if}
{#if trips.length > 0}
  <div class="trips">
    <h3>Side trips <span>(optional)</span></h3>
    <ul>
      {#each trips as { id, path } (id)}
        <li>
          <Stop {course} lesson={lessons.get(id)!} {path} isNext={id === next} isOpen={!opens} />
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 4px 14px;
    padding: 0 12px;
    overflow-wrap: anywhere;
  }
  img {
    width: 60px;
    height: 60px;
    rotate: -8deg;
  }
  h2 {
    font-size: 24px;
    line-height: 1.2;
    scroll-margin-top: 130px;
  }
  small,
  h3 {
    display: block;
    color: inherit;
    font-size: 12px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  h3 span {
    font-weight: 400;
  }
  .count {
    flex: none;
    margin-left: auto;
    padding: 2px 12px;
    border: 1.5px solid;
    border-radius: 20px;
    font-size: 13px;
    font-weight: 600;
  }
  .isDone {
    border-color: #ffd52e;
    background: #ffd52e;
    color: #14213d;
  }
  ol,
  ul {
    padding: 0;
    list-style: none;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    row-gap: 24px;
    margin-top: 18px;
  }
  .trips,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 12px;
  }
  .trips {
    margin: 18px 24px 0;
  }
  @media (min-width: 640px) {
    ol li:nth-child(even) {
      padding-top: 22px;
    }
  }
  /* The route runs down the left side, and all text keeps clear of it. */
  @media (max-width: 639px) {
    header {
      flex-wrap: wrap;
      padding: 0 0 0 68px;
    }
    header div {
      width: 100%;
    }
    img {
      position: absolute;
      right: 0;
      top: 100%;
      translate: -90px 14px;
      width: 44px;
      height: 44px;
    }
    h2 {
      font-size: 21px;
    }
    .count {
      margin: 0;
    }
    ol {
      row-gap: 22px;
    }
    ol li:nth-child(even) {
      padding-left: 22px;
    }
    .trips,
    ul {
      justify-content: start;
    }
    .trips {
      margin: 18px 0 0 68px;
    }
  }
</style>
