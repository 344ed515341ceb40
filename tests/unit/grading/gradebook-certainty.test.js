import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectFilled, fill, from, withStatus } from './gradebook-fixtures';

const [plain, canvas, moodle, blackboard] = ['plain', 'canvas', 'moodle', 'blackboard'].map(from);

const canvasSheet = (...cells) =>
  [
    'Student,ID,Section,Find Nemo (8)',
    'Points Possible,,,20',
    ...['"Lee, Ann",1', '"Diaz, Bo",2', '"Novak, Di",3'].map(
      (who, at) => `${who},A,${cells[at] ?? ''}`,
    ),
  ].join('\n');

/** Each row is a name, a status, a group and a cell. Participants count from 1. */
const worksheet = (...rows) =>
  [
    'Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed',
    ...rows.map((row, at) => `Participant ${at + 1},${row},20,Yes`),
  ].join('\n');

describe('an id', () => {
  test.each([
    ['a stranger', 'Cy Okafor'],
    ['a classmate', 'Bo Diaz'],
    ['a near namesake', 'Ann Smith'],
  ])('beside the name of %s gives nobody a grade, and nobody 0', (_, name) => {
    const { actions } = expectFilled(worksheet('Ann Lee,Submitted,,', 'Bo Diaz,No submission,,'), [
      moodle(name, '1', 100),
    ]);
    expect(actions[0]).toContain('which the gradebook gives to Ann Lee');
  });

  test.each(['Ann Marie Lee', 'Team Coral-Ann Lee', 'Participant', 'LEE Ánn'])(
    'is borne out by the name %s',
    (name) => {
      expectFilled(worksheet('Ann Lee,Submitted,,{>20}', 'Bo Diaz,No submission,,{>0}'), [
        moodle(name, '1', 100),
      ]);
    },
  );

  test('may have been through a spreadsheet', () => {
    expectFilled(canvasSheet('{>20}', '{>0}', '{>0}').replace(',1,', ',01.0,'), [
      canvas('leeann', '1', 100),
    ]);
  });

  test("on Canvas beside a classmate's name gives nobody a grade", () => {
    expectFilled(canvasSheet(), [canvas('diazbo', '1', 100)]);
  });

  test("that is a teacher's own number by chance yields to the name", () => {
    expectFilled('Name,ID,Grade\nAnn Lee,7,{>0}\nBo Diaz,8,{>90}', [canvas('diazbo', '7', 90)]);
  });
});

describe('group work', () => {
  test("on Moodle goes to the Group column's members, whatever its id", () => {
    const { rows } = expectFilled(
      worksheet(
        'Ann Lee,Submitted,Kelp_1,{>14}',
        'Bo Diaz,Submitted,Kelp_1,{>14}',
        'Di Novak,Submitted,Default group,{>20}',
        'Cy Okafor,No submission,Coral,{>0}',
      ),
      [moodle('Kelp 1', '4', 70), moodle('Default group', null, 100)],
    );
    expect(rows.map(({ id, work }) => `${id}:${work}`)).toEqual(['1:0', '2:0', '3:1', '4:null']);
  });

  test('on Moodle is found under a translated header', () => {
    expectFilled(
      'ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in1,Ann Lee,x,Tang,{>10},20,Ja\nTeilnehmer/in2,Bo Diaz,x,Riff,{>0},20,Ja',
      [moodle('Tang', '2', 50)],
    );
  });

  test('on Canvas leaves the members that it does not name', () => {
    const { actions } = expectFilled(canvasSheet('{>20}'), [canvas('teamcoral', '1', 100)]);
    expect(actions.join()).toMatch(/looks like group work.*Diaz, Bo; Novak, Di/);
  });
});

describe('a 0 for missing work', () => {
  test('is not written while anything in the download is unaccounted for', () => {
    const download = [{ text: 'Skipped notes.docx.', needsAction: true }];
    expectFilled(canvasSheet('{>20}'), [canvas('leeann', '1', 100)], { download });
  });

  test('is not written where the gradebook says that work came in', () => {
    const sheet = worksheet('Ann Lee,Submitted,,{>20}', 'Bo Diaz,Submitted for grading,,');
    expect(expectFilled(sheet, [moodle('Ann Lee', '1', 100)]).actions[0]).toContain('Bo Diaz');
  });

  test('is written only if every submission has a row, and a grade only in its own row', () => {
    const names = ['Ann Lee', 'Bo Diaz', 'Di Novak', 'Cy Okafor'];
    const submission = fc.tuple(fc.nat(4), fc.nat(4));
    const property = fc.property(fc.array(submission, { minLength: 1, maxLength: 4 }), (pairs) => {
      const work = pairs.map(([who, id]) =>
        moodle(names[who] ?? 'Eve Roy', `${id + 1}`, 5 * who + 5),
      );
      const sheet = worksheet(...names.map((name) => `${name},x,,`));
      const cells = String(fill(sheet, work).sheet)
        .split('\n')
        .slice(1)
        .map((row) => row.split(',')[4]);
      const isSound = pairs.every(([who, id]) => who === id && who < 4);
      const isDistinct = new Set(pairs.map(([who]) => who)).size === pairs.length;
      cells.forEach((cell, at) => {
        if (cell === '0') expect(isSound && isDistinct).toBe(true);
        else if (cell)
          expect([cell, pairs]).toEqual([`${at + 1}`, expect.arrayContaining([[at, at]])]);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a cell is left, and a look asked for,', () => {
  const unusable = (status) => ({ work: { status, message: 'It is a link.' } });
  const failure = {
    category: { kind: 'does-not-compile' },
    message: 'Line 1',
    maze: '',
    route: null,
  };

  test.each([
    unusable('wrong-file'),
    unusable('too-large'),
    { review: { reason: 'Two files.' } },
    { review: { reason: 'Two programs.', unless: 'it passes' } },
    { review: { reason: 'Pasted.', unless: 'it compiles' }, failure },
  ])('for work with no certain score: %#', (more) => {
    const { rows, actions } = expectFilled(canvasSheet('', '{>0}', '{>0}'), [
      canvas('leeann', '1', 50, more),
    ]);
    expect(rows[0]).toMatchObject({ student: 'Lee, Ann', score: null });
    expect(actions).toEqual([expect.stringMatching(/^Lee, Ann: no grade is given until you look/)]);
  });

  test('but not for an empty file, or a choice of file that passes', () => {
    expectFilled(canvasSheet('{>0}', '{>20}', '{>0}'), [
      canvas('leeann', '1', 0, unusable('empty')),
      canvas('diazbo', '2', 100, { review: { reason: 'Two programs.', unless: 'it passes' } }),
    ]);
  });
});

describe('a grade that is there', () => {
  const work = [canvas('leeann', '1', 50), canvas('diazbo', '2', 50), canvas('novakdi', '3', 50)];

  test('is raised, and not lowered', () => {
    const { actions } = expectFilled(canvasSheet('{9.5>10}', '18.00', 'B+'), work);
    expect(actions).toEqual([expect.stringContaining('Diaz, Bo (had 18.00); Novak, Di (had B+)')]);
  });

  test('is lowered if the teacher asks', () => {
    expectFilled(canvasSheet('{9.5>10}', '{18.00>10}', '{B+>10}'), work, { allowLower: true });
  });

  test.each(['Midterm essay', 'Quiz: Find Nemo'])('under "%s" is filled only if named', (title) => {
    const sheet = (...cells) => canvasSheet(...cells).replace('Find Nemo', title);
    expect(() => fill(sheet('4'), work)).toThrow(expect.objectContaining({ asks: 'column' }));
    expectFilled(sheet('{4>10}', '{>10}', '{>10}'), work, { column: title });
    expectFilled(sheet('{>10}', '{>10}', '{>10}'), work);
  });
});

describe('the maximum', () => {
  const ann = [moodle('Ann Lee', '39', 50)];

  test.each([
    'First name,Last name,Email address,Assignment: Find Nemo (Real)\nAnn,Lee,a@example.org,{->10}',
    'Vorname,Nachname,Institution,Aufgabe: Find Nemo (Punkte),Zuletzt geladen\nAnn,Lee,,{->10},1791208982',
    'Student,ID,Section,Find Nemo (8)\n"Lee, Ann",1,A,{>10}',
  ])("is asked for where a platform's sheet has none: %#", (sheet) => {
    expect(() => expectFilled(sheet, ann)).toThrow(expect.objectContaining({ asks: 'outOf' }));
    expectFilled(sheet, ann, { outOf: 20 });
  });

  test("must not contradict the sheet's", () => {
    expect(() => fill(canvasSheet(), ann, { outOf: 50 })).toThrow('worth 20, not 50');
  });
});

describe('a late penalty', () => {
  const latePenalty = 10;

  test("follows Moodle's worksheet, where a draft is left", () => {
    const { rows } = expectFilled(
      worksheet(
        'Ann Lee,Submitted for grading - 2 hours late,,{>18}',
        'Bo Diaz,Draft (not submitted),,',
        'Di Novak,No submission - Assignment is overdue by: 2 days,,{>0}',
      ),
      [moodle('Ann Lee', '1', 100), moodle('Bo Diaz', '2', 100)],
      { latePenalty },
    );
    expect(rows.filter(withStatus('needs-review'))).toMatchObject([{ student: 'Bo Diaz' }]);
  });

  test.each([
    [plain('Ann', null, 100), {}, 'nothing in this download says'],
    [moodle('Ann', '1', 100), {}, 'grading worksheet'],
    [blackboard('Ann', 'ann', 100), {}, 'Give the due time'],
    [canvas('ann', '1', 100), { due: '2026-10-05' }, 'due time is not used'],
    [canvas('ann', '1', 100, { late: true }), {}, 'Canvas takes its own penalty as well'],
  ])('says what it cannot do: %#', (work, more, words) => {
    expect(fill(null, [work], { latePenalty, ...more }).actions).toEqual([
      expect.stringContaining(words),
    ]);
  });
});

test('notes that need action come first, and namesakes have their ids without a gradebook', () => {
  const said = (text, needsAction) => ({ notes: [{ text, needsAction }] });
  const { notes } = fill(null, [
    canvas('leeann', '1', 100, said('fine.', false)),
    canvas('leeann', '2', 100, said('look.', true)),
  ]);
  expect(notes).toEqual(['leeann (2): look.', 'leeann (1): fine.']);
});
