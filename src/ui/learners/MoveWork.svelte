<script lang="ts">
  import { stretchesOf } from '../../course/work-move';
  import { groupBy } from '../../maze/tally';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import LearnerList from './LearnerList.svelte';
  import { addLearner, switchTo } from './learners';
  import { allDone, moveWork, type Done } from './move-work';
  import NameForm from './NameForm.svelte';
  import { presence } from './presence.svelte';

  const { onanswer }: { onanswer: () => void } = $props();

  const MOST_STRETCHES = 40;
  const NOTHING_CHOSEN = 'Choose the work that is yours first.';
  const times = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const since = presence.sitting?.since ?? Date.now();

  let stretches = $state.raw<{ when: string; lessons: Done[][] }[]>();
  let chosen = $state.raw<Done[][]>([]);
  let fault = $state('');
  let isMoving = $state(false);

  void allDone().then((all) => {
    stretches = stretchesOf(all, since)
      .slice(0, MOST_STRETCHES)
      .map((stretch) => {
        const lessons = [...groupBy(stretch, ({ title }) => title).values()];
        return { when: times.formatRange(stretch.at(-1)!.at, stretch[0]!.at), lessons };
      });
    chosen = stretches.flatMap(({ lessons }) => lessons).filter(([done]) => done!.at >= since);
  });

  function toggle(lesson: Done[]): void {
    chosen = chosen.includes(lesson)
      ? chosen.filter((each) => each !== lesson)
      : [...chosen, lesson];
  }

  async function moveTo(learner: string): Promise<void> {
    fault = chosen.length === 0 ? NOTHING_CHOSEN : '';
    if (fault || isMoving) return;
    isMoving = true;
    try {
      await moveWork(chosen.flat(), learner);
      switchTo(
        learner,
        "The work is yours now. If you had newer code for a lesson, the moved code is in that lesson's History.",
      );
    } catch (error) {
      fault = (error as Error).message;
      isMoving = false;
    }
  }

  function moveToNew(name: string): void {
    if (chosen.length === 0) fault = NOTHING_CHOSEN;
    else void moveTo(addLearner(name).id);
  }
</script>

<Dialog title="Move my work to my own name" onclose={onanswer}>
  <p>
    Choose what you did. It moves to you, with its passes.
    {#if presence.name}<b><bdi translate="no">{presence.name}</bdi></b>{:else}The other person{/if}
    gets back what was there before. Towns and game scores do not move.
  </p>
  <div class="stretches">
    {#each stretches ?? [] as { when, lessons }, index (index)}
      <fieldset>
        <legend class="note">{when}</legend>
        {#each lessons as lesson (lesson)}
          <label>
            <input
              type="checkbox"
              checked={chosen.includes(lesson)}
              onchange={() => toggle(lesson)}
            />
            {lesson[0]!.title}
          </label>
        {/each}
      </fieldset>
    {:else}
      {#if stretches}<p class="note">There is no work here to move.</p>{/if}
    {/each}
  </div>
  <h3>Move it to</h3>
  <LearnerList withCurrent={false} onpick={({ id }) => moveTo(id)} />
  <NameForm label="A new name on this computer" action="Move" onname={moveToNew} />
  {#if fault}<Notice>{fault}</Notice>{/if}
</Dialog>

<style>
  .stretches {
    min-height: 70px;
    overflow: auto;
  }
  fieldset {
    margin: 0 0 6px;
    border: 1px solid var(--border);
    border-radius: 7px;
  }
  label {
    display: block;
    min-height: 24px;
  }
  h3 {
    font-size: 15px;
  }
</style>
