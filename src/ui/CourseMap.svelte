<script lang="ts">
  import { onMount } from 'svelte';
  import { nextLesson, requiredLessons, unitsToShow } from '../course/journey';
  import { languageWithId } from '../course/lesson';
  import { describeOpening } from '../course/opening';
  import { lessonsOfUnit } from '../course/units';
  import { isClosed, openLessons } from './held-back';
  import Journey from './journey/Journey.svelte';
  import UnitChart from './journey/UnitChart.svelte';
  import LanguagePicker from './LanguagePicker.svelte';
  import { ART } from './maze-view/sprites';
  import { offline } from './offline-state.svelte';
  import type { OpenCourse } from './open-course.svelte';
  import SavingState from './saving/SavingState.svelte';
  import CourseFiles from './sharing/CourseFiles.svelte';

  const { course }: { course: OpenCourse } = $props();

  const lessons = $derived(course.lessonsIn(course.language));
  const ids = $derived(course.index.lessons.map(({ id }) => id));
  const units = $derived(unitsToShow(ids, course.index.units));
  const required = $derived(requiredLessons(ids, course.index.units));
  const done = $derived(course.passesIn(required));
  const pearls = $derived(course.passesIn(ids));
  const isFinished = $derived(done === required.length);
  const openIds = $derived(openLessons(course, lessons).map(({ id }) => id));
  /** The earliest date that is still to come. */
  const [opening] = $derived(
    units.flatMap((unit) => (isClosed(course, unit) ? unit.opens : [])).sort(),
  );
  const nextId = $derived(
    nextLesson(openIds, course.index.units, course.progress, course.lastChecked),
  );
  const next = $derived(lessons.find(({ id }) => id === nextId));
  const current = $derived(units.findIndex((unit) => lessonsOfUnit(unit).includes(nextId!)));
  const isNew = $derived(pearls === 0 && nextId === required[0]);

  function goTo(id: string): void {
    const heading = document.getElementById(id)!;
    heading.scrollIntoView();
    heading.focus({ preventScroll: true });
  }

  onMount(() => {
    const stop = document.querySelector('a[aria-current=step]');
    if (isNew || !stop || stop.getBoundingClientRect().bottom <= innerHeight) return;
    stop.scrollIntoView({ block: 'center' });
  });
</script>

<svelte:head><title>Dory's Maze</title></svelte:head>
<svelte:window onfocus={() => course.refresh()} />

<main>
  <div class="welcome">
    <div>
      <h1>{isFinished ? 'You have finished the course!' : course.index.title}</h1>
      <p>
        Write a few lines of {course.language.name}, press Run, and watch Dory swim. Pass a task to
        earn a pearl.
      </p>
      {#if opening && !next}<p><b>More lessons open on {describeOpening(opening)}.</b></p>{/if}
      <p class="note"><SavingState store={course.store} /></p>
    </div>
    <div class="row">
      <LanguagePicker
        languages={course.languages}
        picked={course.language.id}
        onpick={(id) => course.pickLanguage(id)}
      />
      <button class="button" onclick={() => goTo('your-work')}>Your work and files</button>
      {#if course.index.edition === 'stock'}<a href="#/notes">Notes for the teacher</a>{/if}
    </div>
  </div>

  <div class="compass">
    {#if next}
      <a class="button primary" href={course.linkTo(next.id)}>
        <span>{isNew ? 'Start' : 'Continue'}: {next.title}</span>
      </a>
    {:else}
      <a class="button primary" href="{course.base}/playground">Try your own ideas</a>
    {/if}
    <p class="tally">
      <img src={ART.pearl} alt="" />
      <b>{pearls} {pearls === 1 ? 'pearl' : 'pearls'}</b>
      <small>{done} of {required.length} done</small>
    </p>
    {#if units.length > 1}
      <UnitChart {course} {units} {current} onpick={(index) => goTo(`unit-${index}`)} />
    {/if}
  </div>

  <Journey {course} {units} next={nextId} {isFinished} />

  <div class="files">
    <h2 id="your-work" tabindex="-1">Your work and files</h2>
    <CourseFiles />
    {#if offline.languages.length > 0}
      <p class="note">
        This site is ready for use offline in
        {offline.languages.map((id) => languageWithId(id).name).join(' and ')}. Format works offline
        after you have used it once. Real maps need a network.
      </p>
    {/if}
    <p><a href="notices.txt">Licences</a></p>
  </div>
</main>

<style>
  main {
    /* The space at each side of the content, where the scenery stands and the route turns. */
    --shore: max(70px, 50vw - 500px);
    flex: 1;
    overflow: hidden auto;
    background: var(--panel);
  }
  .welcome {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 24px;
    padding: 16px var(--shore) 4px;
  }
  .welcome > :first-child {
    flex: 1 1 420px;
  }
  .welcome .row {
    flex: 0 1 350px;
    justify-content: end;
    font-size: 14px;
  }
  h1 {
    font-size: 30px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .compass {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 14px;
    margin-bottom: 22px;
    padding: 8px var(--shore);
    background: var(--panel);
  }
  .primary {
    max-width: 340px;
    min-height: 42px;
    padding: 0 20px;
    border-radius: 21px;
    font-size: 15px;
  }
  .primary span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tally {
    display: grid;
    grid-template-columns: 36px auto;
    align-items: center;
    line-height: 1.2;
  }
  .tally img {
    grid-row: span 2;
    width: 64px;
    margin: -14px -16px;
  }
  .files {
    padding: 20px var(--shore);
  }
  .files p {
    margin-top: 12px;
  }
  h2 {
    font-size: 18px;
  }
  /* What the keyboard moves to must not lie under the bar that stays at the top. */
  main :global(.sea a) {
    scroll-margin-top: 120px;
  }
  /* Here the window scrolls, and not this element. */
  @media (max-width: 899px), (max-height: 459px) {
    main {
      overflow: clip visible;
    }
  }
  @media (max-height: 459px) {
    .compass {
      position: static;
    }
  }
  @media (max-width: 639px) {
    main {
      --shore: 14px;
    }
    h1 {
      font-size: 24px;
    }
    .welcome .row {
      flex-grow: 1;
      justify-content: start;
    }
    .primary {
      flex: 1 1 0;
      min-width: 0;
    }
  }
</style>
