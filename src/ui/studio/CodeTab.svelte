<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { EditorOptions } from '../../browser/editor/code-editor';
  import { ANSWERS, taskSetBy } from '../../course/lesson';
  import { byName, under } from '../../course/lesson-source';
  import type { Settings } from '../../course/settings';
  import { TEACHER_FILES } from '../../course/teacher-code';
  import Editor from '../editor/Editor.svelte';
  import IconButton from '../IconButton.svelte';
  import AddButton from './AddButton.svelte';
  import type { LessonDraft } from './lesson-draft.svelte';
  import OwnSamples from './OwnSamples.svelte';
  import TeacherFileButton from './TeacherFileButton.svelte';

  interface Props {
    lesson: LessonDraft;
    settings: Settings;
    /** The path of the program to show. */
    wanted: string;
  }
  let { lesson, settings, wanted = $bindable() }: Props = $props();

  const OWN_CODE = [
    ['check', 'Judges each run. It is published, so keep the solution out of it.'],
    ['generator', 'Makes hidden mazes. Learners never see it.'],
  ] as const;

  const task = $derived(taskSetBy(settings));
  const answer = $derived(ANSWERS[task.kind]);
  const extension = $derived(answer.ending);
  const samples = $derived(
    Object.keys(lesson.files)
      .filter((path) => /^(mistakes|answers)\/[^/]+$/.test(path) && path.endsWith(extension))
      .sort(byName),
  );
  const ownCode = $derived(task.kind === 'program' ? OWN_CODE : []);
  const has = (role: keyof typeof TEACHER_FILES): boolean => TEACHER_FILES[role] in lesson.files;
  const programs = $derived([
    [
      `solution${extension}`,
      'Solution',
      'Learners never see it. Check compares what they do with what it does.',
    ],
    [`starter${extension}`, 'Starter', 'What a learner begins with. It must not pass.'],
    ...(task.kind === 'defeat'
      ? [[task.path, 'Program to defeat', 'Learners see it, and change the maze until it fails.']]
      : []),
    ...ownCode
      .filter(([role]) => has(role))
      .map(([role, about]) => [TEACHER_FILES[role], TEACHER_FILES[role], about]),
    ...samples.map((each) => [
      each,
      each,
      each.startsWith('m') ? 'It must fail, with the words after "expect:".' : 'It must pass.',
    ]),
  ] as [path: string, label: string, about: string][]);

  const [path, , about] = $derived(programs.find(([each]) => each === wanted) ?? programs[0]!);
  const stem = $derived(path.replace(/\.\w+$/, ''));
  const isOwnCode = $derived(ownCode.some(([role]) => TEACHER_FILES[role] === path));
  const main = $derived(
    isOwnCode
      ? path
      : (task.kind === 'defeat' && path === task.path ? ANSWERS.program : answer).mainFile,
  );
  const files = $derived({
    [main]: lesson.files[path] ?? '',
    ...(samples.includes(path) && under(lesson.files, 'solution')),
    ...(!isOwnCode && under(lesson.files, stem)),
  });
  let active = $derived.by(() => (void path, main));
  let helperName = $state('');

  const options: EditorOptions = $derived({
    abilities: settings.abilities,
    readOnly: [],
    onEdit: (file, text) => lesson.edit(file === main ? path : `${stem}/${file}`, text),
  });

  function addSample(folder: string, top: string): void {
    const prefix = `lessons/${lesson.folder}/`;
    wanted = lesson.course
      .freeName(`${prefix}${folder}s/${folder}`, extension)
      .slice(prefix.length);
    lesson.edit(wanted, top + (lesson.files[`solution${extension}`] ?? ''));
  }

  function addHelper(event: SubmitEvent): void {
    event.preventDefault();
    const name = helperName.endsWith(extension) ? helperName : helperName + extension;
    if (!Object.hasOwn(files, name)) lesson.edit(`${stem}/${name}`, '');
    [active, helperName] = [name, ''];
  }
</script>

<div class="stack list">
  {#each programs as [each, label] (each)}
    <button class="item" aria-pressed={each === path} onclick={() => (wanted = each)}>
      {label}
    </button>
  {/each}
  <AddButton
    label="A wrong answer"
    onclick={() => addSample('mistake', '// expect: she had not found Nemo\n')}
  />
  <AddButton label="Another right answer" onclick={() => addSample('answer', '')} />
  {#each ownCode.filter(([role]) => !has(role)) as [role] (role)}<TeacherFileButton {role} />{/each}
</div>

<div class="panel code">
  <div class="tabs">
    {#each Object.keys(files) as name (name)}
      <button class="tab" aria-pressed={name === active} onclick={() => (active = name)}>
        {name}
      </button>
    {/each}
    <span class="note spacer">{about}</span>
    {#if answer.what === 'program' && !isOwnCode}
      <form class="bar" onsubmit={addHelper}>
        <input
          class="field"
          aria-label="New helper file"
          placeholder="helper{extension}"
          required
          pattern="[\w\-]+(\{extension})?"
          size="9"
          bind:value={helperName}
        />
        <IconButton label="Add the helper file" type="submit" icon={Plus} />
      </form>
    {/if}
    {#if active !== main || isOwnCode || samples.includes(path)}
      <IconButton
        label="Delete this file"
        icon={Trash}
        onclick={() => lesson.deleteFile(active === main ? path : `${stem}/${active}`)}
      />
    {/if}
  </div>
  {#key path}<Editor {options} {files} {active} />{/key}
  {#if path === TEACHER_FILES.generator}<OwnSamples seed={settings.seed} />{/if}
</div>

<style>
  div.list {
    flex: 0 0 190px;
    gap: 4px;
  }
  .code {
    flex: 1 1 300px;
    height: auto;
    min-height: 300px;
  }
  @media (max-width: 899px) {
    .code:has(:global(.samples)) {
      min-height: 620px;
    }
  }
  span.note {
    padding: 0 10px;
  }
</style>
