<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../IconButton.svelte';

  const { what, name, onremove }: { what: string; name: string; onremove: () => void } = $props();
</script>

<div class="spread">
  <span><b>✓ {what}:</b> <span translate="no">{name}</span></span>
  <IconButton label="Leave out {name}" icon={X} onclick={onremove} />
</div>

<style>
  div {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--good);
  }
</style>
