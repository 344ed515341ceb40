<script lang="ts">
  import ArrowDownUp from '@lucide/svelte/icons/arrow-down-up';
  import Brush from '@lucide/svelte/icons/brush';
  import Clock from '@lucide/svelte/icons/clock';
  import Code from '@lucide/svelte/icons/code';
  import Eye from '@lucide/svelte/icons/eye';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { languageWithId, type LessonSummary } from '../../course/lesson';
  import type { Path } from '../../course/units';
  import { EXERCISE_NAMES } from '../exercise-names';
  import { ART } from '../maze-view/sprites';
  import type { OpenCourse } from '../open-course.svelte';
  import type { Direction } from './route';

  interface Props {
    course: OpenCourse;
    lesson: LessonSummary;
    path: Path;
    isNext: boolean;
    isOpen: boolean;
    /** Only a stop on the route has these. */
    number?: number;
    direction?: Direction;
  }
  const { course, lesson, path, isNext, isOpen, number, direction }: Props = $props();

  const ICONS = { predict: Eye, order: ArrowDownUp, repair: Wrench, write: Code, draw: Brush };
  const SIDE_TRIPS = { practice: 'Practice', challenge: 'Challenge' };
  const { id, title, summary, languages, exercise = 'write' } = $derived(lesson);
  const Icon = $derived(isOpen ? ICONS[exercise] : Clock);
  const { passed, bestScore } = $derived(course.progressOf(id) ?? { passed: false, bestScore: 0 });
  const facts = $derived([
    path === 'core' ? number : SIDE_TRIPS[path],
    EXERCISE_NAMES[exercise],
    passed ? 'done' : bestScore > 0 && `best score ${bestScore}`,
    isNext && 'next',
  ]);
  /** Without units, nothing else on the page says what the lessons are about. */
  const showsSummary = $derived(!course.index.units?.length);
</script>

<a
  href={isOpen ? course.linkTo(id) : undefined}
  class={[path, exercise, { passed, isNext, isBeside: !direction }]}
  title={showsSummary ? undefined : summary}
  aria-current={isNext ? 'step' : undefined}
>
  <span class="stone" data-direction={direction} data-reached={passed || isNext}>
    {#if isNext}<img src={ART.dory} alt="" class={{ turned: direction === -1 }} />
    {:else if passed}<img src={ART.pearl} alt="" />
    {:else}<Icon aria-hidden="true" />{/if}
  </span>
  <span class="label">
    <strong>{title}</strong>
    <small>{facts.filter(Boolean).join(' · ')}</small>
    {#if showsSummary}<small>{summary}</small>{/if}
    {#if languages && !languages.includes(course.language.id)}
      <small><b>In {languageWithId(languages[0]).name} only</b></small>
    {/if}
  </span>
</a>

<style>
  a {
    --kind: #1f66d0;
    --size: 54px;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    padding: 0 4px;
    border-radius: 14px;
    color: inherit;
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .predict {
    --kind: #8347cf;
  }
  .order {
    --kind: #0b7f75;
  }
  .repair {
    --kind: #c4501b;
  }
  .draw {
    --kind: #c23a7c;
  }
  a:not([href]) {
    --kind: #66778a;
  }
  .isBeside {
    flex-direction: row;
    text-align: left;
  }
  .stone {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 3px solid #fff;
    border-radius: 50%;
    background: var(--kind);
    box-shadow: 0 4px #0003;
    color: #fff;
  }
  .stone :global(svg) {
    width: 52%;
    height: 52%;
  }
  img {
    position: absolute;
    width: 175%;
    pointer-events: none;
  }
  .passed .stone {
    border-color: #ffd52e;
    background: #ffeaa0;
  }
  .isNext .stone {
    background: #fff;
    box-shadow:
      0 0 0 5px #ffd52e,
      0 0 0 11px #ffd52e55;
  }
  .isNext img {
    width: 145%;
  }
  .turned {
    scale: -1 1;
  }
  strong {
    font-size: 14.5px;
    font-weight: 650;
  }
  a[href]:hover strong {
    text-decoration: underline;
  }
  small {
    display: block;
    margin-top: 1px;
    color: inherit;
    font-size: 12.5px;
  }
  .isNext.core .label {
    padding: 4px 10px;
    border-radius: 10px;
    background: #ffd52e;
    color: #14213d;
  }
  .practice,
  .challenge {
    --size: 34px;
    gap: 8px;
    padding: 5px 16px 5px 6px;
    border: 1.5px dashed;
    border-radius: 26px;
    background: var(--water);
  }
  :is(.practice, .challenge) .stone {
    border-width: 2px;
    box-shadow: none;
  }
  .challenge small:first-of-type::before {
    content: '★ ' / '';
  }
  @media (prefers-reduced-motion: no-preference) {
    .stone {
      transition: scale 0.12s;
    }
    a[href]:hover .stone {
      scale: 1.1;
    }
    .isNext img {
      animation: bob 1.5s ease-in-out 3;
    }
  }
  @keyframes bob {
    50% {
      translate: 0 -6px;
    }
  }
</style>
