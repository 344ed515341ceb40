import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { gradesCsv } from '../../../src/grading/gradebook/grades-csv';
import { InputError } from '../../../src/maze/input-error';
import { expectFilled, fill, from, gradeColumns, withStatus } from './gradebook-fixtures';

const grade = from('plain');
const [canvas, moodle, blackboard] = ['canvas', 'moodle', 'blackboard'].map(from);

describe('a Canvas gradebook', () => {
  const sheet = [
    '\uFEFFStudent,ID,SIS Login ID,Section,Notes,Essay (11),Find Nemo (12),Current Score',
    ',,,,,,Manual Posting,',
    '    Points Possible,,,,,10.00,20.00,(read only)',
    '"Ray, Manta",1,mray,A,"said ""hi""\nto me",9.00,{>17.5},90',
    '"Eel, Moray",2,meel,A,,,{>0},',
    '"Cod, Arctic",3,acod,A,,,EX,',
    '"Gar, Spotted",4,sgar,A,,,12.00,',
    '"Ray, Manta",5,mray2,A,,,{3.00>20},',
    '"Student, Test",6,abc,A,,,,',
    '',
  ].join('\r\n');
  const grades = [
    canvas('raymanta', '1', 87.5),
    canvas('codarctic', '3', 50),
    canvas('raymanta', '5', 100),
  ];

  test('gets one column, scaled, and keeps excuses and earlier grades', () => {
    const { rows, notes } = expectFilled(sheet, grades);
    expect(rows.map(({ student, score, status }) => [student, score, status])).toEqual([
      ['Cod, Arctic', 50, 'failed'],
      ['Ray, Manta (1)', 87.5, 'failed'],
      ['Ray, Manta (5)', 100, 'passed'],
      ['Eel, Moray', 0, 'missing'],
      ['Gar, Spotted', null, 'missing'],
    ]);
    expect(notes).toEqual([
      'Filled 3 cells of the gradebook\'s column "Find Nemo (12)".',
      'The gradebook says that "Find Nemo (12)" is worth 20, so the scores are scaled from 100 to 20.',
      'These handed in, but stay excused: Cod, Arctic (had EX).',
      'These handed in nothing, and keep their grades: Gar, Spotted (had 12.00).',
      '1 student handed in nothing, and got 0: Eel, Moray.',
      'These earlier grades were replaced: Ray, Manta (5) (had 3.00).',
    ]);
  });

  test('offers only its assignments, by name or id', () => {
    expect(gradeColumns(Buffer.from(sheet))).toEqual(['Essay (11)', 'Find Nemo (12)']);
    for (const column of ['11', 'essay', 'Essay (11)'])
      expect(fill(sheet, grades, { column }).notes.join()).toContain('"Essay (11)"');
    expect(() => fill(sheet, [], { column: 'Current Score' })).toThrow('"Essay (11)", "Find Nemo');
    expect(() => fill(sheet.replace('Find Nemo', 'Maze'), [])).toThrow('not clear which column');
  });

  test('never gives a grade to a namesake with another id', () => {
    const { notes } = expectFilled(
      'Student,ID,Section,Lab (1)\n"Ray, Manta",1,A,\n"Eel, Moray",2,A,{>5}',
      [canvas('raymanta', '9', 80), canvas('eelmoray', '2', 5)],
      { outOf: 100 },
    );
    expect(notes[0]).toBe('Not found in the gradebook: raymanta.');
  });

  test('is scaled by its row of points, whatever that is called', () => {
    expectFilled('Student,ID,Section,Lab (1)\nPunkte,,,20\nRay,1,A,{>10}', [
      canvas('ray', '1', 50),
    ]);
  });

  test('keeps semicolons and decimal commas', () => {
    expectFilled(
      'Student;ID;Section;Lab (1)\nPoints Possible;;;1.000,00\nRay, Manta;1;A;{>333,3}\n',
      [canvas('x', '1', 33.33)],
    );
  });

  test.each([
    ['0.00', '0 points'],
    ['"1,000"', 'not clear'],
  ])('refuses a column worth %s', (points, message) => {
    expect(() =>
      fill(`Student,ID,Section,Lab (1)\nPoints Possible,,,${points}\nRay,1,A,`, []),
    ).toThrow(message);
  });
});

describe('a Moodle worksheet', () => {
  test.each([
    [
      'Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed"',
      'Participant ',
      '10.00',
      '7.5',
    ],
    [
      'ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Bewertung kann geändert werden"',
      'Teilnehmer/in',
      '"10,00"',
      '"7,5"',
    ],
    ['ID,氏名,ステータス,評点,最大評点,評定の変更', '参加者 ', '10', '7.5'],
  ])('is filled under the headers %s', (header, prefix, maximum, points) => {
    const sheet = `${header}\n"${prefix}7","Manta Ray",x,{>${points}},${maximum},y\n"${prefix}8","Moray Eel",x,{>0},${maximum},y\n`;
    expect(
      expectFilled(sheet, [moodle('Manta Ray', '7', 75)]).rows.filter(withStatus('missing')),
    ).toMatchObject([{ student: 'Moray Eel', id: '8' }]);
  });
});

describe('a Blackboard download', () => {
  const sheet = [
    '"Last Name","First Name","Username","Total [Total Pts: up to 20 Score] |1","Lab [A] [Total Pts: 20 Score] |2"',
    '"Ray","Manta","mray","","{Needs Grading>10}"',
    '"Eel","Moray","meel","","{>0}"',
    '"Cod","Arctic","acod","","Exempt"',
    '"Cod_PreviewUser","Old","ocod_previewuser","",""',
  ].join('\r\n');

  test('is matched by username, and keeps its quotes', () => {
    expectFilled(sheet, [blackboard('mray', 'MRay', 50), blackboard('acod', 'acod', 50)]);
  });

  test('in UTF-16 with tabs comes back as that', () => {
    const encode = (text) => Buffer.from(`\uFEFF${text.replaceAll('","', '"\t"')}`, 'utf16le');
    expectFilled(sheet, [blackboard('mray', 'mray', 50)], {}, encode);
  });
});

describe('a plain sheet', () => {
  test('is matched by any spelling of a name, or by mail address', () => {
    const sheet =
      'Class 7b\n\nFirst name,Last name,Email,Grade (out of 10)\nBéluga,Whale,,{>1}\r\nManta,Ray{>,,2}\nMoray,Eel,me@sea.example,{->3}\n,Average,,';
    expectFilled(sheet, [
      grade('whale_beluga', null, 10),
      grade('Manta Ray', '77', 20),
      grade('me', null, 30),
    ]);
  });

  test('leaves namesakes alone, and gives them no 0', () => {
    const grades = [
      grade('Manta Ray', null, 10),
      grade('moray eel', null, 20),
      grade('Eel Moray', null, 30),
    ];
    const { rows } = expectFilled('Name,Grade\nManta Ray,\nManta Ray,\nMoray Eel,\n', grades);
    expect(rows.filter(withStatus('unmatched'))).toHaveLength(3);
  });

  test('is not taken for a worksheet, and offers no column of words', () => {
    const sheet = 'ID,Name,Reef,Quiz,Year,Teacher,Grade\nAB1,Ray,North,4,7,Octopus,{>50}';
    expectFilled(sheet, [grade('Ray', null, 50)]);
    expect(gradeColumns(Buffer.from(sheet.replace('{>50}', '')))).toEqual([
      'Quiz',
      'Year',
      'Grade',
    ]);
  });

  test('keeps bytes that are not UTF-8', () => {
    const sheet = (cell) => Buffer.from(`Name,ID,Grade\rB\xe9luga,4,${cell}\r`, 'latin1');
    expect(fill(sheet(''), [grade('Béluga', '4', 9)]).sheet).toEqual(sheet('9'));
  });

  test('changes in one cell only, whatever the others hold', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a,;"\n\r\té =') });
    const format = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      quotes: fc.boolean(),
    });
    const property = fc.property(text, text, format, (left, right, options) => {
      const sheet = (cell) =>
        Papa.unparse(
          [
            ['Notes', 'Name', 'Grade', 'Comments'],
            [left, 'Ray', cell, right],
          ],
          options,
        );
      expect(String(fill(sheet(''), [grade('Ray', null, 5)]).sheet)).toBe(sheet('5'));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each(['', 'a,b\n1,2', 'Name\nRay', 'Name,Grade\n"Ray,\nEel,', 'PK\x03\x04\0'])(
    '%j is refused with a message',
    (text) => {
      expect(() => fill(text, [])).toThrow(InputError);
    },
  );
});

describe('a row of points', () => {
  const ann = grade('Ann Lee', null, 100);

  test.each([
    'First name,Last name,Grade\nAnn,Lee,{>100}\nMax,Roth,70',
    'First name,Last name,Grade\nAnn,Lee,{>100}\nRoth,Max,70',
    'First name,Last name,Grade\nAnn,Lee,{>100}\nMax,,70',
    'First name,Last name,Grade\nAnn,Lee,{>100}\nMax,Points,70',
    'Name,Grade\nMAX,70\nAnn Lee,{>100}',
    'Name,Grade\nMax,{>0}\nAnn Lee,{>100}',
    'Username,Grade\nmax,70\nann lee,{>100}',
    'Name,ID,Grade\nMax Score,4,70\nAnn Lee,5,{>100}',
    'Name,Comments,Grade\nBo Roth,max points,70\nAnn Lee,,{>100}',
    'Student,ID,SIS Login ID,Section,Lab (1)\nBo Roth,4,max,A,70\nAnn Lee,5,ann,A,{>100}',
    'Student,ID,Section,Lab (1)\nBo Roth,,A,70\nAnn Lee,5,A,{>100}',
  ])('is not found in %j', (sheet) => {
    expectFilled(sheet, [ann], { column: /Lab/.test(sheet) ? 'Lab' : '', outOf: 100 });
  });

  test.each(['Max', 'Max Score'])('is not the row of %s, who handed in', (name) => {
    expectFilled(`Name,Grade\n${name},{70>80}\nAnn Lee,{>100}`, [ann, grade(name, null, 80)]);
  });

  test.each(['Points possible,', 'Max points,', 'Maximum,', ',Out of'])(
    'labelled %j scales the scores, with a note',
    (label) => {
      const { notes } = expectFilled(`Name,ID,Grade\n${label},20\nAnn Lee,5,{>20}`, [ann]);
      expect(notes).toContainEqual(expect.stringContaining('scaled from 100 to 20'));
    },
  );
});

test('grades.csv opens in Excel, and holds no formula', () => {
  const rows = [
    { ...grade('=1+1', '@a', 87.5), status: 'passed', lost: [12.5, null], note: '-x\n+y' },
    { ...grade('Béluga;=2\x1b[2J\x07', null, 0), status: 'passed', lost: [], note: '' },
  ];
  expect(Buffer.from(gradesCsv(['+Moves', 'Style'], rows)).toString()).toBe(
    '\uFEFFstudent,id,late,score,status,"\'+Moves",Style,note\r\n' +
      '"\'=1+1","\'@a",false,87.5,passed,12.5,,"\'-x\n+y"\r\n' +
      '"Béluga;=2",,false,0,passed,,,\r\n',
  );
});
