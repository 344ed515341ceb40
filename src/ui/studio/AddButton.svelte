<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button class="button small start" {onclick}><Plus />{label}</button>
