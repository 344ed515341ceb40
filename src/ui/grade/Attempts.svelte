<script lang="ts">
  import { answersIn } from '../../grading/judge-answers';
  import type { Attempt, ClassTable } from '../../grading/table';
  import AnswerFiles from './AnswerFiles.svelte';
  import { describeTime } from '../../course/undated';

  const {
    table,
    attempts,
    counting,
  }: { table: ClassTable; attempts: Attempt[]; counting: Attempt | null } = $props();

  function resultOf({ judged, work }: Attempt): string {
    if ('status' in work) return work.message;
    if (judged?.isStarter) return 'only the starter';
    return judged?.judgement ? `${judged.judgement.score} when run` : 'no score';
  }
</script>

<p class="note">The {table.counts} one counts. You can change that in Settings.</p>
{#each attempts.toReversed() as attempt, index (index)}
  {const { name, addedAt } = $derived(table.downloads[attempt.download]!)}
  <details class="card">
    <summary>
      <b>
        Attempt {attempts.length - index}: {resultOf(attempt)}{attempt === counting
          ? ' (counts)'
          : ''}
      </b>
      <span class="note">
        {attempt.late ? 'Late. ' : ''}From <span translate="no">{name}</span>,
        {attempt.savedAt
          ? `saved ${describeTime(attempt.savedAt)}`
          : `added ${describeTime(addedAt)}`}
      </span>
    </summary>
    {#each answersIn(attempt) as source (source)}<AnswerFiles {source} />{/each}
  </details>
{/each}
