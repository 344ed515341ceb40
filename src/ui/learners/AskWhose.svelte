<script lang="ts">
  import Dialog from '../Dialog.svelte';
  import { presence } from './presence.svelte';

  interface Props {
    /** The one in the file. */
    name: string;
    /** It can be opened for the person whom it names. */
    canSwitch: boolean;
    onanswer: (whose?: 'mine' | 'theirs') => void;
  }
  const { name, canSwitch, onanswer }: Props = $props();
</script>

<Dialog title="Whose work is this?" onclose={() => onanswer()}>
  <p>
    The name in this file is <b><bdi translate="no">{name}</bdi></b>.
    {#if presence.name}
      You are working as <b><bdi translate="no">{presence.name}</bdi></b>.
    {:else}
      The work that is here has no name.
    {/if}
  </p>
  <div class="row">
    {#if canSwitch}
      <button class="button" onclick={() => onanswer('theirs')}>
        <span>Keep it apart: open it as <bdi translate="no">{name}</bdi></span>
      </button>
    {/if}
    <button class="button" onclick={() => onanswer('mine')}>
      It is mine: add it to the work here
    </button>
    <button class="button" onclick={() => onanswer()}>Cancel</button>
  </div>
</Dialog>

<style>
  .button {
    flex: 0 1 auto;
  }
</style>
