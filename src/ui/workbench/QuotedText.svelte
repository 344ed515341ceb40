<script lang="ts">
  /** A message, in which a browser's translation leaves the quoted code and output as they are. */
  const { text }: { text: string } = $props();
</script>

{#each text.split(/(“[^”]*”|"[^"]*")/) as part, index (index)}<span
    translate={index % 2 ? 'no' : undefined}
  >
    {part}
  </span>{/each}
