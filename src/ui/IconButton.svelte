<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon: Component;
  }
  const { label, icon: Icon, ...rest }: Props = $props();
</script>

<button type="button" class="button icon" aria-label={label} title={label} {...rest}>
  <Icon />
</button>
