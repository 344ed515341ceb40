<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { label: string; value: number };
  let { label, value = $bindable(), ...limits }: Props = $props();
</script>

<label class="labelled">
  {label} <input class="field" type="number" min="0" {...limits} bind:value />
</label>
