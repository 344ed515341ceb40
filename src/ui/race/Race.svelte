<script lang="ts"></script>

<svelte:head><title>Race · Dory's Maze</title></svelte:head>
