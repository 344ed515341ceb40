<script lang="ts">
  import { describeFailure } from '../../course/mistake-words';
  import type { Failure, LineResult, Verdict } from '../../course/verdict';
  import type { Place, Problem } from '../../program/problem';
  import { ART } from '../maze-view/sprites';
  import type { OpenCourse } from '../open-course.svelte';
  import Onward from './Onward.svelte';
  import QuotedText from './QuotedText.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    verdict: Verdict;
    /** The failure that Check has put on view. */
    opened: Failure | null;
    /** The error behind that failure, as long as the code is the same. */
    fault: Problem | null;
    course?: OpenCourse;
    ongoto: (place: Place) => void;
  }
  const { session, verdict, opened: failure, fault, course, ongoto }: Props = $props();

  const unmet = $derived(verdict.lines.filter(({ status }) => status !== 'passed'));
  const met = $derived(verdict.lines.filter(({ status }) => status === 'passed'));
  const lost = $derived(
    unmet.reduce((sum, { status, points }) => sum + (status === 'failed' ? points : 0), 0),
  );
  const { given, lesson } = $derived(session.workspace.activity);
  const task = $derived(lesson?.task);
  const lostNothing = $derived(!verdict.passed && verdict.score === 100);
  const hasPartMarks = $derived(task?.kind === 'program' && task.parts !== undefined);
  const listed = $derived(hasPartMarks ? verdict.lines : unmet);

  function earnings({ status, points }: LineResult): string {
    const worth = Math.round(points * 100) / 100;
    const earned = `${status === 'passed' && verdict.score > 0 ? worth : 0} of ${worth}`;
    return status === 'waiting' ? `${earned}, counts once the rest works` : earned;
  }

  function cost({ status, points }: LineResult): string {
    if (status === 'waiting') return 'judged later';
    return points > 0 ? `−${points}` : 'costs no points';
  }
</script>

<div class={['verdict', { passed: verdict.passed, outdated: session.hasChanges }]}>
  <header class="row">
    {#if verdict.passed}<img src={ART.together} alt="" />{/if}
    <h2>
      {verdict.passed ? 'Passed!' : 'Not yet.'}
      {#if lostNothing}An item without points still fails.
      {:else if verdict.passed || verdict.lines.length > 0}Score: {verdict.score} out of 100.{/if}
    </h2>
    {#if verdict.passed && course}
      <Onward {course} activity={session.workspace.activity} />
    {/if}
  </header>
  {#if lostNothing}<p>Your score is 100 out of 100, but to pass, every item must work.</p>{/if}
  {#if verdict.score === 0 && lost < 100 && unmet.length > 0}<p>
      The score is 0 until a part with points works.
    </p>{/if}
  {#if session.hasChanges}<p>
      <em>You have made changes since. Press Check to judge them.</em>
    </p>{/if}
  {#if failure}
    <p>
      <QuotedText text={describeFailure(failure)} />
      {#if fault?.fix && !given && !lesson?.frame}
        <button class="button small" onclick={() => session.workspace.applyFix(fault)}>
          <QuotedText text={fault.fix.title} />
        </button>
      {/if}
    </p>
  {/if}
  <!-- A message gives a line's number alone, which would be taken for one of the main file. -->
  {#if failure?.place && failure.place.file !== session.workspace.activity.language.mainFile}
    {const place = $derived(failure.place)}
    <p>
      <button class="button small" onclick={() => ongoto(place)}>
        Go to line {place.line} of <span translate="no">{place.file}</span>
      </button>
    </p>
  {/if}
  {#if listed.length > 0}
    <ul>
      {#each listed as line, index (index)}
        {const own = $derived(line.failure)}
        <li class={line.status === 'passed' ? 'met' : line.status}>
          {line.name} <small>({hasPartMarks ? earnings(line) : cost(line)})</small>
          {#if own && own !== failure}<button
              class="button small"
              onclick={() => session.showFailure(own)}
            >
              Show
            </button>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if !hasPartMarks && unmet.length > 0 && met.length > 0}
    <details>
      <summary>{met.length} of {verdict.lines.length} parts work</summary>
      <ul>
        {#each met as line, index (index)}<li class="met">{line.name}</li>{/each}
      </ul>
    </details>
  {/if}
</div>

<style>
  .verdict {
    padding: 8px 12px;
    border-top: 3px solid var(--bad);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
  .passed {
    border-color: var(--good);
    background: var(--good-wash);
  }
  .outdated {
    border-color: var(--border);
    background: var(--sunken);
  }
  header {
    gap: 4px 10px;
  }
  img {
    width: 48px;
    height: 48px;
  }
  h2 {
    flex: 1;
    font-size: 16px;
  }
  p {
    margin: 2px 0;
  }
  ul {
    margin: 6px 0 0;
    padding-left: 18px;
  }
  li {
    list-style: '… ';
  }
  .failed {
    font-weight: 600;
    list-style: '✗ ';
  }
  .failed::marker {
    color: var(--bad);
  }
  .met {
    list-style: '✓ ';
  }
  .met::marker {
    color: var(--good);
  }
  summary {
    color: var(--good);
    cursor: pointer;
  }
  small {
    font-size: 13px;
  }
</style>
