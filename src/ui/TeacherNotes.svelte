<script lang="ts">
  import { loadBuiltInUnits } from '../browser/course';
  import { readUnits } from '../course/unit-source';
  import { PATHS } from '../course/units';
  import { EXERCISE_NAMES } from './exercise-names';
  import Markdown from './lesson/Markdown.svelte';
  import Notice from './Notice.svelte';
  import { siteCourse } from './site-course';

  const loading = Promise.all([siteCourse, loadBuiltInUnits()]);
  /** A unit's id, or empty for all. */
  let shown = $state('');

  /** The notes' headings go one level down, under the unit's own. */
  const lowered = (notes: string): string => notes.replace(/^##(?=#* )/gm, '###');
</script>

<svelte:head><title>Notes for the teacher · Dory's Maze</title></svelte:head>

<main>
  <h1>Notes for the teacher</h1>
  {#await loading then [course, files]}
    {const units = readUnits(files, [])}
    {const lessons = course.lessonsIn(course.language)}
    <p>
      Everyone does the core tasks of a unit, and its minutes count only those. Practice and
      challenge tasks are optional.
    </p>
    <p class="row choices">
      <select class="field" aria-label="Units to show" bind:value={shown}>
        <option value="">All units</option>
        {#each units as { id, title }, index (id)}
          <option value={id}>Unit {index + 1}: {title}</option>
        {/each}
      </select>
      <button class="button" onclick={() => print()}>Print</button>
    </p>
    {#each units as unit, index (unit.id)}
      {#if shown === '' || shown === unit.id}
        <section>
          <h2>Unit {index + 1}: {unit.title}</h2>
          <p>
            {unit.summary}
            {#if unit.minutes}<b>About {unit.minutes} minutes.</b>{/if}
          </p>
          <table>
            <thead>
              <tr><th>Task</th><th>Path</th><th>Kind</th><th>What it is about</th></tr>
            </thead>
            <tbody>
              {#each PATHS as path (path)}
                {#each lessons.filter(({ id }) => unit[path].includes(id)) as lesson (lesson.id)}
                  <tr>
                    <td><a href={course.linkTo(lesson.id)}>{lesson.title}</a></td>
                    <td class="path">{path}</td>
                    <td>{EXERCISE_NAMES[lesson.exercise ?? 'write']}</td>
                    <td>{lesson.summary}</td>
                  </tr>
                {/each}
              {/each}
            </tbody>
          </table>
          <Markdown text={lowered(unit.notes)} />
        </section>
      {/if}
    {/each}
  {:catch error}<Notice>{error.message}</Notice>{/await}
</main>

<style>
  main {
    flex: 1;
    padding: 18px max(14px, 50% - 420px);
    overflow: auto;
    background: var(--panel);
  }
  .choices,
  table {
    margin: 12px 0;
  }
  section {
    margin-top: 28px;
  }
  h2 {
    border-bottom: 2px solid var(--accent);
    margin-bottom: 6px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 14px;
  }
  th,
  td {
    padding: 4px 10px 4px 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
    vertical-align: top;
  }
  .path {
    text-transform: capitalize;
  }
  @media print {
    main {
      padding: 0;
      overflow: visible;
      font-size: 13px;
    }
    .choices {
      display: none;
    }
    section + section {
      break-before: page;
    }
    a {
      color: inherit;
      text-decoration: none;
    }
  }
</style>
