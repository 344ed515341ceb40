import { compileLesson } from '../../src/course/compile-lesson';
import { readLessonSource } from '../../src/course/lesson-source';
import { tools } from './harness';

export const program = (body) => `export default function controller(maze: Maze) {\n${body}\n}\n`;

export function lessonOf(settings, files) {
  const text = `---\ntitle: Test\n${settings}\n---\nText`;
  return compileLesson(readLessonSource('test', { 'lesson.md': text, ...files }), tools);
}

export const predictLesson = (question, body) =>
  lessonOf(`kind: predict\nquestion: ${question}`, {
    'program.ts': program(body),
    'mazes/a.txt': 'D.N\n...',
  });

export const ROUTE = ['Down', 'Right', 'Up', 'Right'].map((way) => `maze.move${way}();`);

export const orderLesson = () =>
  lessonOf('kind: order\ngoal: { match: [position] }', {
    'starter.ts': program(''),
    'solution.ts': program(ROUTE.join('\n')),
    'mazes/a.txt': 'D.N\n...',
  });
