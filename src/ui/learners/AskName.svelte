<script lang="ts">
  import Dialog from '../Dialog.svelte';
  import HandInContents from './HandInContents.svelte';
  import { rename } from './learners';
  import NameForm from './NameForm.svelte';

  /** The answer is true to go on, with a name or without. */
  const { onanswer }: { onanswer: (goesOn?: boolean) => void } = $props();

  function onname(name: string): void {
    rename(name);
    onanswer(true);
  }
</script>

<Dialog title="Put your name on your work" onclose={() => onanswer()}>
  <p>With your name on it, your teacher knows that the file is yours.</p>
  <NameForm label="Your first and last name" action="Save name and download" takesFocus {onname}>
    <button type="button" class="button" onclick={() => onanswer(true)}>
      Download without a name
    </button>
  </NameForm>
  <p class="note"><HandInContents /></p>
</Dialog>
