<script lang="ts">
  import { languageWithId } from '../course/lesson';
  import LanguagePicker from './LanguagePicker.svelte';
  import { ART } from './maze-view/sprites';
  import Notice from './Notice.svelte';
  import type { OpenCourse } from './open-course.svelte';
  import SavingState from './saving/SavingState.svelte';

  const { course }: { course: OpenCourse } = $props();

  const lessons = $derived(course.lessonsIn(course.language));
  const done = $derived(lessons.filter(({ id }) => course.progressOf(id)?.passed).length);
  const next = $derived(lessons.find(({ id }) => !course.progressOf(id)?.passed));
</script>

<svelte:head><title>Dory's Maze</title></svelte:head>
<svelte:window onfocus={() => course.refresh()} />

<main>
  <section class="welcome row">
    <div>
      <h1>{next ? course.index.title : 'You have finished the course!'}</h1>
      <p>
        Write a few lines of {course.language.name}, press Run, and watch her swim.
        <SavingState store={course.store} />
      </p>
      <p class="start row">
        {#if next}
          <a class="button primary" href={course.linkTo(next.id)}>
            {done > 0 ? 'Continue' : 'Start'}: {next.title}
          </a>
        {:else}
          <a class="button primary" href="{course.base}/playground">Try your own ideas</a>
        {/if}
        <LanguagePicker
          languages={course.languages}
          picked={course.language.id}
          onpick={(id) => course.pickLanguage(id)}
        />
        <label>
          <progress value={done} max={lessons.length}></progress>
          {done} of {lessons.length} done
        </label>
      </p>
    </div>
    <div class="cast">
      {#each [ART.dory, ART.shark, ART.jellyfish, ART.nemo] as src (src)}<img {src} alt="" />{/each}
    </div>
  </section>

  <ol>
    {#each lessons as { id, title, summary, languages }, index (id)}
      {const result = $derived(course.progressOf(id))}
      <li>
        <a href={course.linkTo(id)} class={{ passed: result?.passed, next: id === next?.id }}>
          <span class="number">{index + 1}</span>
          <span>
            <strong>{title}</strong>
            {#if result?.passed}<em>✓ done</em>
            {:else if result?.bestScore}<em>best score {result.bestScore}</em>{/if}
            <small class="note">{summary}</small>
            {#if languages && !languages.includes(course.language.id)}
              <small class="note"><b>In {languageWithId(languages[0]).name} only</b></small>
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ol>
  {#await import('./sharing/CourseFiles.svelte') then { default: CourseFiles }}
    <CourseFiles />
  {:catch}<Notice>Download my work could not be loaded. Check your connection, and reload.</Notice>
  {/await}
  <p><a href="notices.txt">Licences</a></p>
</main>

<style>
  main {
    padding: 18px max(12px, 50% - 600px);
    overflow: auto;
  }
  .welcome {
    justify-content: space-between;
    gap: 12px;
    padding: 4px 4px 18px;
  }
  .welcome > :first-child {
    flex: 1 1 400px;
  }
  h1 {
    font-size: 30px;
    line-height: 1.2;
  }
  p {
    margin: 6px 0 0;
    color: var(--muted);
  }
  .start {
    gap: 8px 16px;
    margin-top: 12px;
  }
  .start a {
    min-height: 38px;
    padding: 0 16px;
  }
  progress {
    accent-color: var(--good);
  }
  .cast img {
    width: min(96px, 20vw);
    height: auto;
    margin: 0 4px;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    gap: 10px;
    padding: 0;
    list-style: none;
  }
  li a {
    display: flex;
    gap: 12px;
    height: 100%;
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: 10px;
    background: var(--panel);
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
  }
  li a:hover,
  li a.next {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .number {
    flex: none;
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
    line-height: 34px;
    text-align: center;
  }
  .passed .number {
    background: var(--good);
    color: var(--panel);
  }
  small {
    display: block;
  }
  em {
    color: var(--good);
    font-size: 13px;
    font-style: normal;
    white-space: nowrap;
  }
</style>
