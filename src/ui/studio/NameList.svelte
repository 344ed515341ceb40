<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  interface Props {
    label: string;
    about: string;
    names: string[];
    suggestions: string[];
  }
  let { label, about, names = $bindable(), suggestions }: Props = $props();
  const id = $props.id();
  let field: HTMLInputElement;

  /** Names are compared letter by letter, so one that is in use keeps its own spelling. */
  function add(): void {
    const typed = field.value.trim();
    const name = suggestions.find((each) => each.toLowerCase() === typed.toLowerCase()) ?? typed;
    if (name && !names.includes(name)) names = [...names, name];
    field.value = '';
  }

  function remove(name: string): void {
    names = names.filter((each) => each !== name);
    field.focus();
  }
</script>

<div class="labelled">
  <span><label for={id}><b>{label}</b></label>: {about}</span>
  <div class="row">
    <input
      {id}
      class="field"
      list="{id}-names"
      placeholder="Type or pick"
      bind:this={field}
      onchange={add}
    />
    {#each new Set(names) as name (name)}
      <button
        class="button small"
        aria-label="Remove {name} from {label}"
        onclick={() => remove(name)}
      >
        {name}<X />
      </button>
    {/each}
  </div>
  <datalist id="{id}-names">
    {#each suggestions.filter((name) => !names.includes(name)) as name (name)}
      <option value={name}></option>
    {/each}
  </datalist>
</div>
