<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import { siteCourse } from '../site-course';
  import { savedControllers, type SavedController } from './controllers';
  import { takeInvited } from './invitation';

  interface Props {
    /** The button's name. */
    action: string;
    /** Why the last program could not play, or did not play to its end. */
    fault: string | null;
    onplay: (controller: SavedController) => void;
  }
  const { action, fault, onplay }: Props = $props();

  let saved = $state.raw<SavedController[]>();
  const invited = takeInvited();
  let workspace = $state(invited);
  const chosen = $derived(saved?.find((each) => each.workspace === workspace));

  async function look(): Promise<void> {
    saved = await savedControllers();
    if (!chosen) workspace = saved[0]?.workspace;
  }
  void look().then(() => chosen && chosen.workspace === invited && onplay(chosen));

  async function pickLanguageOf({ language }: SavedController): Promise<void> {
    (await siteCourse).pickLanguage(language.id);
  }
</script>

<!-- A first controller may have been written in another tab meanwhile. -->
<svelte:window onfocus={look} />

<section class="stack">
  <h2 class="caption">Let your code play</h2>
  {#if saved && chosen}
    <div class="row">
      <select class="field" aria-label="Controller" bind:value={workspace}>
        {#each saved as each (each.workspace)}<option value={each.workspace}>
            {each.title}
          </option>{/each}
      </select>
      <a href={chosen.href} onclick={() => pickLanguageOf(chosen)}>Edit it</a>
    </div>
    <button class="button" onclick={() => onplay(chosen)}><Code />{action}</button>
  {:else if saved}
    <button class="button" disabled><Code />{action}</button>
    <p class="note">
      First write a controller in a <a href="#/">lesson</a> or the
      <a href="#/playground">playground</a>.
    </p>
  {/if}
  {#if fault}
    <p class="on-bad" role="alert" {@attach (self) => self.scrollIntoView({ block: 'nearest' })}>
      {fault}
    </p>
  {/if}
</section>

<style>
  select {
    flex: 1;
    width: 0;
  }
  [role='alert'] {
    padding: 6px 10px;
    border-radius: 7px;
    overflow-wrap: anywhere;
  }
</style>
