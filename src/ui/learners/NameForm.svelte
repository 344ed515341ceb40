<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MAX_NAME_LENGTH, tidyName } from '../../course/work-archive';
  import Notice from '../Notice.svelte';

  interface Props {
    label: string;
    action: string;
    name?: string;
    takesFocus?: boolean;
    /** What it throws is shown. */
    onname: (name: string) => void;
    /** More buttons. */
    children?: Snippet;
  }
  const { label, action, name = '', takesFocus = false, onname, children }: Props = $props();

  let typed = $state(untrack(() => name));
  let fault = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    fault = tidyName(typed) ? '' : 'Type a name first.';
    try {
      if (!fault) onname(typed);
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<form class="row" {onsubmit}>
  <label>
    {label}
    <!-- The browser would offer the names of everyone who has used this computer. -->
    <input
      class="field"
      autocomplete="off"
      dir="auto"
      maxlength={MAX_NAME_LENGTH}
      bind:value={typed}
      {@attach (input) => void (takesFocus && setTimeout(() => input.focus()))}
    />
  </label>
  <button class="button primary">{action}</button>
  {@render children?.()}
</form>
{#if fault}<Notice>{fault}</Notice>{/if}

<style>
  form {
    align-items: flex-end;
  }
  label {
    display: flex;
    flex: 1 1 180px;
    flex-direction: column;
    font-size: 14px;
  }
</style>
