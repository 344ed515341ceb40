<script lang="ts">
  import { thisTab } from '../../browser/learner';
  import dory from '../../maze/art/dory.svg';
  import Notice from '../Notice.svelte';
  import { blankLearner } from './belongings';
  import LearnerList from './LearnerList.svelte';
  import { addLearner, switchTo } from './learners';
  import NameForm from './NameForm.svelte';

  let news = $state(thisTab.get('news') ?? '');
  thisTab.delete('news');

  async function startUnnamed(): Promise<void> {
    try {
      switchTo(((await blankLearner()) ?? addLearner('')).id);
    } catch (error) {
      news = (error as Error).message;
    }
  }
</script>

<section>
  <img src={dory} alt="" />
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Who is working?</h1>
  {#if news}<Notice>{news}</Notice>{/if}
  <p>Pick your name. Each person has their own work on this computer.</p>
  <LearnerList withCurrent onpick={({ id }) => switchTo(id)} />
  <h2>New on this computer?</h2>
  <NameForm
    label="Your first and last name"
    action="Start"
    onname={(name) => switchTo(addLearner(name).id)}
  >
    <button type="button" class="button" onclick={startUnnamed}>Start without a name</button>
  </NameForm>
  <p class="note">
    If you have your work in a file, start first, and then open the file. Names stay in this
    browser. There is no account and no password.
  </p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 12px;
    max-width: 560px;
    margin: 8vh auto;
  }
  img {
    width: 64px;
  }
  h1 {
    outline: 0;
  }
  h2 {
    margin-top: 16px;
    font-size: 17px;
  }
</style>
