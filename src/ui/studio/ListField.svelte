<script lang="ts">
  import { untrack } from 'svelte';
  import { readList, writeList } from './typed-list';

  interface Props {
    label: string;
    placeholder?: string;
    /** An empty list is then given as undefined. */
    optional?: boolean;
    items: string[] | undefined;
  }
  let { label, placeholder, optional, items = $bindable() }: Props = $props();

  /** The text is left as it is typed, so it is written from the items only once. */
  const initial = untrack(() => writeList(items ?? []));
  let readable = $state(true);

  function typed(text: string): void {
    const read = readList(text);
    readable = read !== null;
    if (read) items = optional && read.length === 0 ? undefined : read;
  }
</script>

<label class="labelled spacer">
  {label}
  <input
    class="field"
    {placeholder}
    defaultValue={initial}
    aria-invalid={!readable}
    oninput={(event) => typed(event.currentTarget.value)}
  />
  {#if !readable}<span>
      Put commas between the items, and "quotes" around any with : [ ] or a comma.
    </span>{/if}
</label>

<style>
  label {
    flex-basis: 160px;
  }
  span {
    color: var(--bad);
  }
</style>
