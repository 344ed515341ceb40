<script lang="ts">
  import { firstMazeOf, languageWithId, type Lesson } from '../../course/lesson';
  import { readMaze } from '../../maze/maze-text';
  import Markdown from '../lesson/Markdown.svelte';
  import { setTextSetting } from '../lesson/text-setting';

  const { lesson }: { lesson: Lesson } = $props();

  setTextSetting(() => ({
    ...lesson,
    language: languageWithId(lesson.language),
    firstMaze: () => readMaze(firstMazeOf(lesson)),
  }));
</script>

<div><Markdown text={lesson.text} /></div>
