import { mount, unmount } from 'svelte';
import { examplesIn, languageOfFence } from '../../course/examples';
import { fencesIn } from '../../course/fences';
import { readMaze } from '../../maze/maze-text';
import { tryReading } from '../../maze/try-reading';
import Example from './Example.svelte';
import MazeBlock from './MazeBlock.svelte';
import type { TextSetting } from './text-setting';

/** In the HTML of this text, draws each maze and makes each example live. Returns what ends them. */
export function mountBlocks(box: HTMLElement, text: string, setting: TextSetting): () => void {
  const examples = examplesIn(text, setting.language, setting.starter);
  const mounted = fencesIn(text).flatMap(({ words: [word], code }, fence) => {
    const plain = box.querySelector(`.language-${fence}`)?.parentElement;
    const language = languageOfFence(word);
    const maze = word === 'maze' && tryReading(() => readMaze(code));
    if (!plain || maze instanceof Error || !(maze || language)) return [];
    const target = document.createElement('div');
    target.style.margin = '0.65em 0';
    plain.replaceWith(target);
    if (maze) return mount(MazeBlock, { target, props: { maze, abilities: setting.abilities } });
    const example = examples.find((each) => each.fence === fence);
    return mount(Example, { target, props: { code, language: language!, example, setting } });
  });
  return () => mounted.forEach((block) => void unmount(block));
}
