<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { ABILITIES, ABILITY_NAMES, groupsOf, type AbilityName } from '../../program/abilities';
  import IconButton from '../IconButton.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import { toggled } from './toggled';

  let { abilities = $bindable() }: { abilities: AbilityName[] } = $props();
  const lesson = editedLesson();
  const { spell } = $derived(lesson.language);

  // The moves stand apart, so that a lesson can swap them for a heading and keep the senses.
  const MOVES = ABILITY_NAMES.filter((name) => name.startsWith('move'));
  const GROUPS = [
    { title: 'The four moves', names: MOVES },
    ...groupsOf(toggled(ABILITY_NAMES, MOVES, false)).map(({ title, names }) => ({
      title: names.includes('look') ? 'Senses' : title,
      names,
    })),
  ];
  let opened = $state('');

  function set(names: AbilityName[], on: boolean): void {
    const wanted = toggled(abilities, names, on);
    abilities = ABILITY_NAMES.filter((name) => wanted.includes(name));
  }
</script>

<div>
  {#each GROUPS as { title, names } (title)}
    {const count = $derived(names.filter((name) => abilities.includes(name)).length)}
    <div class="spread">
      <label class="check spacer" title={names.map(spell).join(', ')}>
        <input
          type="checkbox"
          indeterminate={count > 0 && count < names.length}
          bind:checked={() => count === names.length, (on) => set(names, on)}
        />{title}
      </label>
      <IconButton
        label="Choose among: {title}"
        icon={opened === title ? ChevronUp : ChevronDown}
        aria-expanded={opened === title}
        onclick={() => (opened = opened === title ? '' : title)}
      />
    </div>
    {#each opened === title ? names : [] as name (name)}
      <label class="check one" title={ABILITIES[name].summary}>
        <input
          type="checkbox"
          bind:checked={() => abilities.includes(name), (on) => set([name], on)}
        /><code>{spell(name)}</code>
      </label>
    {/each}
  {/each}
</div>

<style>
  .one {
    padding-left: 12px;
  }
</style>
