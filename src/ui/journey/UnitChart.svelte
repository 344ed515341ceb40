<script lang="ts">
  import { LOOSE } from '../../course/journey';
  import type { Unit } from '../../course/units';
  import { ART } from '../maze-view/sprites';
  import type { OpenCourse } from '../open-course.svelte';

  interface Props {
    course: OpenCourse;
    units: Unit[];
    /** The index of the unit that has the next lesson. */
    current: number;
    onpick: (index: number) => void;
  }
  const { course, units, current, onpick }: Props = $props();
</script>

<nav aria-label="Units">
  {#each units as { id, title, core }, index (id)}
    {const done = $derived(course.passesIn(core))}
    {const name = $derived(id === LOOSE ? title : `Unit ${index + 1}: ${title}`)}
    <button
      class={{ isDone: done > 0 && done === core.length }}
      style:--done="{(100 * done) / (core.length || 1)}%"
      title={name}
      aria-label="{name}, {done} of {core.length} passed"
      aria-current={index === current ? 'step' : undefined}
      onclick={() => onpick(index)}
    >
      <span>
        {#if index === current}<img src={ART.dory} alt="" />
        {:else}{id === LOOSE ? '+' : index + 1}{/if}
      </span>
    </button>
  {/each}
  <img src={ART.nemo} alt="" />
</nav>

<style>
  nav {
    display: flex;
    flex: 1 1 420px;
    align-items: center;
    min-width: 0;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  button {
    flex: none;
    width: 30px;
    height: 30px;
    margin-right: 4px;
    padding: 3px;
    border-radius: 50%;
    background: conic-gradient(#f0b400 var(--done), var(--border) 0);
    font-size: 12px;
    font-weight: 700;
  }
  button:first-child {
    margin-left: auto;
  }
  span {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 50%;
    background: var(--panel);
  }
  button:hover span {
    background: var(--accent-wash);
  }
  .isDone span,
  .isDone:hover span {
    background: #ffd52e;
    color: #14213d;
  }
  img {
    width: 30px;
    height: 30px;
  }
  span img {
    position: absolute;
  }
  @media (max-width: 639px) {
    nav {
      justify-content: space-between;
    }
    button {
      width: 25px;
      height: 25px;
      margin-right: 1px;
      padding: 2px;
    }
    button:first-child {
      margin-left: 0;
    }
    nav > img {
      display: none;
    }
  }
</style>
