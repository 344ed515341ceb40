<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { EditorOptions } from '../../browser/editor/code-editor';
  import { blankPrograms } from '../../course/course-edits';
  import { answerFor, taskSetBy } from '../../course/lesson';
  import { filesMissingFor } from '../../course/lesson-kinds';
  import { byName, fileOffering, under, type Files } from '../../course/lesson-source';
  import type { Settings } from '../../course/settings';
  import { isCodeFile, languageOf } from '../../languages';
  import Editor from '../editor/Editor.svelte';
  import IconButton from '../IconButton.svelte';
  import AddButton from './AddButton.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import LearnersGet from './LearnersGet.svelte';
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

  /** The label and the explanation of each file that a kind of task is made of, by its stem. */
  const SOLUTION = [
    'Solution',
    'Learners never see it. Check compares what they do with what it does.',
  ];
  const PARTS: Record<Settings['kind'], Record<string, string[]>> = {
    write: {
      solution: SOLUTION,
      starter: ['Starter', 'What a learner begins with. It must not pass.'],
    },
    repair: {
      solution: SOLUTION,
      starter: ['Program with the bug', 'Learners begin with it. It must not pass.'],
    },
    order: {
      solution: ['Solution', 'Learners get these lines, shuffled.'],
      starter: ['Fixed lines', 'Lines that the solution also starts or ends with stay in place.'],
    },
    predict: { program: ['Program', 'Learners read it, and say what it does.'] },
  };

  const task = $derived(taskSetBy(settings));
  const language = $derived(lesson.language);
  const answer = $derived(answerFor(task.kind, language.id));
  const toDefeat = $derived(task.kind === 'defeat' ? fileOffering(language, settings) : null);
  const missing = $derived(
    Object.entries(toDefeat ? {} : filesMissingFor(settings.kind, lesson.files, [language.id])),
  );
  const isPredict = $derived(task.kind === 'predict');
  const extension = $derived(answer.ending);
  const samples = $derived(
    Object.keys(lesson.files)
      .filter((path) => /^(mistakes|answers)\/[^/]+$/.test(path) && path.endsWith(extension))
      .sort(byName),
  );
  const ownCode = $derived(task.kind === 'program' ? OWN_CODE : []);
  const programs = $derived([
    ...Object.entries(PARTS[settings.kind]).map(([name, words]) => [
      name + (isPredict ? language.ending : extension),
      ...words,
    ]),
    ...(toDefeat
      ? [[toDefeat, 'Program to defeat', 'Learners see it, and change the maze until it fails.']]
      : []),
    ...ownCode
      .filter(([role]) => lesson.teacherFile(role))
      .map(([role, about]) => [lesson.teacherFile(role), lesson.teacherFile(role), about]),
    ...samples.map((each) => [
      each,
      each,
      each.startsWith('m') ? 'It must fail, with the words after "expect:".' : 'It must pass.',
    ]),
  ] as [path: string, label: string, about: string][]);

  const [path, , about] = $derived(programs.find(([each]) => each === wanted) ?? programs[0]!);
  const stem = $derived(path.replace(/\.\w+$/, ''));
  const isOwnCode = $derived(ownCode.some(([role]) => lesson.teacherFile(role) === path));
  const main = $derived(isOwnCode ? path : (isCodeFile(path) ? language : answer).mainFile);
  const lacksBug = $derived(
    settings.kind === 'repair' &&
      stem === 'starter' &&
      lesson.files[path] === blankPrograms({ languages: [language.id] })[path],
  );
  const files = $derived({
    [main]: lesson.files[path] ?? '',
    ...(samples.includes(path) && !isPredict && helpersIn('solution')),
    ...(!isOwnCode && helpersIn(stem)),
  });
  let active = $derived.by(() => (void path, main));
  let helperName = $state('');

  const options: EditorOptions = $derived({
    abilities: settings.abilities,
    readOnly: [],
    onEdit: (file, text) => lesson.edit(file === main ? path : `${stem}/${file}`, text),
  });

  function helpersIn(folder: string): Files {
    const all = Object.entries(under(lesson.files, folder));
    return Object.fromEntries(
      all.filter(([name]) => !isCodeFile(name) || languageOf(name) === language),
    );
  }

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
  <LanguageChoice />
  {#if missing.length > 0}
    <AddButton
      label="Start it in {language.name}"
      onclick={() => missing.forEach(([each, text]) => lesson.edit(each, text))}
    />
  {/if}
  {#each programs as [each, label] (each)}
    <button class="item" aria-pressed={each === path} onclick={() => (wanted = each)}>
      {label}
    </button>
  {/each}
  {#if lacksBug}
    <AddButton
      label="Start from the solution"
      onclick={() => lesson.edit(path, lesson.files[`solution${extension}`] ?? '')}
    />
  {/if}
  {#if !isPredict}
    <AddButton
      label="A wrong answer"
      onclick={() =>
        addSample(
          'mistake',
          `${languageOf(extension).lineComment} expect: she had not found Nemo\n`,
        )}
    />
    <AddButton label="Another right answer" onclick={() => addSample('answer', '')} />
  {/if}
  {#each ownCode as [role] (role)}<TeacherFileButton {role} onlyToAdd />{/each}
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
  {#if path === lesson.teacherFile('generator')}<OwnSamples seed={settings.seed} />{/if}
</div>
{#if settings.kind === 'predict' || settings.kind === 'order'}
  {#key `${settings.kind} ${language.id}`}<LearnersGet kind={settings.kind} />{/key}
{/if}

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
