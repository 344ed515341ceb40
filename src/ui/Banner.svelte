<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CloudCheck from '@lucide/svelte/icons/cloud-check';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { pathOf, unitOf } from '../course/units';
  import dory from '../maze/art/dory.svg';
  import { getIsHidden, openLessons } from './held-back';
  import LanguagePicker from './LanguagePicker.svelte';
  import LearnerButton from './learners/LearnerButton.svelte';
  import { offline } from './offline-state.svelte';
  import type { OpenCourse } from './open-course.svelte';
  import type { Page } from './pages';
  import { arrivals } from './sharing/arrivals.svelte';
  import { theme } from './theme.svelte';
  import { placeOf } from './workbench/activity';

  const { site, page }: { site: OpenCourse; page: Page } = $props();

  const { course } = $derived(page);
  const isHidden = getIsHidden();
  const lessons = $derived(openLessons(course, course.lessonsIn(course.language)));
  const activity = $derived(page.kind === 'bench' ? page.workspace.activity : null);
  const place = $derived(
    activity ? placeOf(activity) : page.kind === 'tool' ? page.name : page.kind,
  );
  const index = $derived(lessons.findIndex(({ id }) => place === `lesson/${id}`));
  const [previous, next] = $derived([lessons[index - 1], lessons[index + 1]]);
  const position = $derived.by(() => {
    const { id } = lessons[index]!;
    const unit = unitOf(id, course.index.units);
    if (!unit) return { unit: '', task: `Lesson ${index + 1} of ${lessons.length}` };
    const path = pathOf(id, [unit]);
    const task = `${unit[path].indexOf(id) + 1} of ${unit[path].length}`;
    return { unit: `${unit.title}:`, task: `${path === 'core' ? 'task' : path} ${task}` };
  });
  const language = $derived(activity?.language ?? course.language);
  const links = $derived([
    ['Course', `${course.base}/`, 'map'],
    ['Playground', `${course.base}/playground`, 'playground'],
    ['Race', '#/race', 'race'],
    ['Chase', '#/chase', 'chase'],
    ...(site.index.edition === 'stock'
      ? [
          ['Studio', '#/studio', 'studio'],
          ['Grade', '#/grade', 'grade'],
        ]
      : []),
  ]);
</script>

<header class="row">
  <a class="brand" href="#/"><img src={dory} alt="" /><span translate="no">Dory's Maze</span></a>
  <nav aria-label="Site">
    {#each links.filter(([, href]) => !isHidden(href!)) as [label, href, name] (name)}
      <a {href} aria-current={place === name ? 'page' : undefined}>{label}</a>
    {/each}
  </nav>
  {#if offline.languages.includes(language.id)}
    {const ready = $derived(`Ready for use offline in ${language.name}`)}
    <span class="offline" title={ready}>
      <CloudCheck size={16} aria-hidden="true" /><span class="only-spoken">{ready}</span><span
        aria-hidden="true"
        class="words"
      >
        Ready offline
      </span>
    </span>
  {/if}
  {#if activity && !activity.isShared}
    <small>
      <LanguagePicker
        languages={course.languages}
        offered={activity.languages}
        picked={activity.language.id}
        onpick={arrivals.switchLanguage}
      />
    </small>
  {/if}
  {#if index >= 0}
    <nav class="lessons" aria-label="Lessons">
      {#if previous}
        <a
          href={course.linkTo(previous.id)}
          aria-label="Previous: {previous.title}"
          title={previous.title}
        >
          <ChevronLeft size={18} />
        </a>
      {/if}
      {#if position.unit}<span class="unit">{position.unit}</span>{/if}
      <span class="task">
        {position.task}
        {#if course.progressOf(lessons[index]!.id)?.passed}<b>✓ done</b>{/if}
      </span>
      {#if next}
        <a href={course.linkTo(next.id)} aria-label="Next: {next.title}" title={next.title}>
          <ChevronRight size={18} />
        </a>
      {/if}
    </nav>
  {/if}
  <LearnerButton />
  <button
    onclick={() => theme.toggle()}
    aria-label="{theme.name === 'dark' ? 'Light' : 'Dark'} theme"
    title="Switch theme"
  >
    {#if theme.name === 'dark'}<Sun size={18} />{:else}<Moon size={18} />{/if}
  </button>
</header>

<style>
  header {
    flex: none;
    gap: 0 12px;
    padding: 4px 12px;
    background: var(--banner);
    color: #fff;
  }
  nav {
    display: flex;
    align-items: center;
    gap: 2px;
    font-size: 14px;
  }
  nav:first-of-type {
    flex: 1;
    flex-wrap: wrap;
  }
  a,
  button {
    display: flex;
    align-items: center;
    height: 34px;
    padding: 0 8px;
    border-radius: 7px;
    outline-color: #fff;
    color: inherit;
    text-decoration: none;
  }
  nav a:hover,
  button:hover,
  [aria-current] {
    background: #ffffff26;
  }
  .brand {
    gap: 8px;
    padding: 0;
    font-size: 18px;
    font-weight: 700;
  }
  small {
    font-size: 13px;
  }
  img {
    width: 34px;
    height: 34px;
  }
  b {
    margin-left: 6px;
    color: #8ff0b8;
  }
  .unit {
    max-width: min(200px, 36vw);
    margin-right: 2px;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .unit,
  .task {
    white-space: nowrap;
  }
  .offline {
    display: flex;
    align-items: center;
    gap: 4px;
    color: #c4dcf0;
    font-size: 12px;
  }
  @media (max-width: 1499px) {
    .words {
      display: none;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
  @media (max-width: 640px) {
    header {
      gap: 0 4px;
      padding: 4px 8px;
    }
    .brand {
      flex: 1;
    }
    /* The learner's name takes its place beside the choice of language. */
    header:has(small) .brand span {
      position: absolute;
      clip-path: inset(50%);
      pointer-events: none;
    }
    /* There is no room. The course page says the same. */
    .offline {
      display: none;
    }
    nav:first-of-type {
      flex-basis: 100%;
      order: 1;
      justify-content: space-between;
      gap: 0;
    }
    nav a {
      padding: 0 6px;
    }
    .lessons {
      order: 1;
      justify-content: center;
      width: 100%;
    }
  }
</style>
