<script lang="ts">
  import { overviewOf, type Column } from '../../grading/table';

  import type { OpenClass } from './open-class.svelte';
  import ShortList from './ShortList.svelte';

  const { open }: { open: OpenClass } = $props();

  const { lessons, stuck, ideas } = $derived(overviewOf(open.table));
  const mistakes = $derived(
    lessons
      .flatMap(({ column, mistakes }) => mistakes.map((mistake) => ({ ...mistake, column })))
      .sort((a, b) => b.students.length - a.students.length),
  );
  const titles = ([first, ...rest]: Column[]): string =>
    first!.title + (rest.length > 0 ? `, and ${rest.length} more` : '');
</script>

{#if ideas.length > 0}
  <section aria-label="Teach again">
    <h2 class="caption">Teach again</h2>
    <ShortList items={ideas} most={2}>
      {#snippet item({ idea, columns, students })}
        <button
          class="opens"
          onclick={() => open.show({ kind: 'lesson', lesson: columns[0]!.lesson })}
        >
          <b>{idea}</b>
        </button>
        <p class="muted">{students.length} stuck on {titles(columns)}</p>
      {/snippet}
    </ShortList>
  </section>
{/if}
<section aria-label="Who needs help">
  <h2 class="caption">Who needs help</h2>
  <ShortList items={stuck} most={3}>
    {#snippet item({ student, columns })}
      <button
        class="opens"
        translate="no"
        onclick={() => open.openCell(columns[0]!.lesson, open.table.students, student.key)}
      >
        <b>{student.name}</b>
      </button>
      <p class="muted">{titles(columns)}</p>
    {/snippet}
  </ShortList>
  {#if stuck.length === 0}<p class="note">Nobody is stuck on a lesson that they have begun.</p>{/if}
</section>
{#if mistakes.length > 0}
  <section aria-label="Common mistakes">
    <h2 class="caption">Common mistakes</h2>
    <ShortList items={mistakes} most={3}>
      {#snippet item({ column, headline, line, students })}
        <button class="opens" onclick={() => open.openCell(column.lesson, students)}>
          {headline}
        </button>
        <p class="muted">{column.title}{line ? `: ${line}` : ''}</p>
      {/snippet}
    </ShortList>
  </section>
{/if}
