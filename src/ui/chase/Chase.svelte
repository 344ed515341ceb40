<script lang="ts"></script>

<svelte:head><title>Chase · Dory's Maze</title></svelte:head>
