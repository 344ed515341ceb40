import { z } from '../../course/read-yaml';
import { PATHS } from '../../course/units';
import { workHistory } from '../../course/work-archive';
import type { FailureRecord } from '../judgement';
import { isMistakeKind } from '../report/headline';
import type { Platform } from '../submission';
import { MAX_WEIGHT } from './edits';
import type { ClassTable } from './table';

const text = z.string();
const byName = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> =>
  z.record(text, value);
const score = z.number().min(0).max(100);
const count = z.int().min(0);
const notes = z.array(z.object({ text, needsAction: z.boolean() }));
const line = z.object({ name: text, points: z.number().min(0) });
const source = z
  .object({ entry: text, files: byName(text) })
  .refine(({ entry, files }) => Object.hasOwn(files, entry));

const failureParts = z.object({
  category: z
    .object({ kind: text.refine(isMistakeKind) })
    .catchall(text)
    .refine((it) => it.kind !== 'missing-output' || 'text' in it),
  message: text,
  maze: text,
  route: z.object({ taken: text, expected: text }).nullable(),
  ends: z
    .array(
      z.object({
        caption: text,
        maze: text,
        marked: z.array(z.object({ row: count, column: count })),
      }),
    )
    .optional(),
});
/** No score rests on the rest of a failure. */
const failure = z
  .custom<FailureRecord>((value) => failureParts.safeParse(value).success)
  .nullable();

const judgement = z
  .object({
    passed: z.boolean(),
    score,
    failure,
    failureLine: count.nullable(),
    lines: z.array(line.extend({ status: z.enum(['passed', 'failed', 'waiting']), failure })),
    warning: text.optional(),
    standing: z.object({ wins: z.number(), points: z.number(), ticks: z.number() }).optional(),
    checkFault: text.optional(),
  })
  .refine(({ failureLine, lines }) => failureLine === null || failureLine < lines.length);

const attempts = z.array(
  z.object({
    download: count,
    repeatedIn: count.optional(),
    late: z.boolean(),
    submittedAt: text.nullable(),
    work: source.or(
      z.object({ status: z.enum(['empty', 'wrong-file', 'too-large']), message: text }),
    ),
    alternative: source.optional(),
    review: z
      .object({ reason: text, unless: z.enum(['it passes', 'it compiles']).optional() })
      .optional(),
    notes,
    judged: z
      .object({
        digest: text,
        source: source.nullable(),
        judgement: judgement.nullable(),
        isStarter: z.boolean().optional(),
        misfit: text.optional(),
      })
      .refine((it) => it.source || !it.judgement)
      .optional(),
    history: workHistory.optional(),
    savedAt: z.number().optional(),
    learner: text.optional(),
  }),
);

const platform = z.custom<Platform>(
  (value) =>
    typeof value === 'string' && /^(canvas|moodle|blackboard|brightspace|plain)$/.test(value),
);
const alias = z.object({ platform, id: text.nullable(), name: text });

const student = alias.extend({
  key: text,
  learners: z.array(z.object({ id: text, name: text })),
  uploads: z.array(text),
  lastDownload: count.optional(),
  repeatedIn: count.optional(),
  notes,
  attempts: byName(attempts),
  marks: byName(
    z.object({
      score: score.optional(),
      lines: byName(z.number().min(0)).optional(),
      comment: text.optional(),
      attemptsSeen: count,
    }),
  ),
  unplaced: attempts.optional(),
  aliases: z.array(alias.extend({ learners: z.array(text).optional() })).optional(),
  received: z.array(text).optional(),
});

const areDistinct = (all: string[]): boolean => new Set(all).size === all.length;

const columns = z
  .array(
    z.object({
      lesson: text,
      title: text,
      unit: text.optional(),
      path: z.enum(PATHS),
      teaches: z.array(text),
      weight: z.number().min(0).max(MAX_WEIGHT),
      lines: z.array(line),
      handItems: z.array(line).refine((all) => all.reduce((sum, it) => sum + it.points, 0) <= 100),
      digest: text,
      sharedComments: byName(text),
    }),
  )
  .refine((all) => areDistinct(all.map(({ lesson }) => lesson)));

export const classTable: z.ZodType<ClassTable> = z.object({
  id: text,
  title: text,
  courseId: text,
  columns,
  hiddenColumns: columns.optional(),
  students: z.array(student).refine((all) => areDistinct(all.map(({ key }) => key))),
  downloads: z.array(z.object({ name: text, addedAt: z.number(), notes })),
  counts: z.enum(['best', 'latest']),
  latePenalty: score,
  due: text.optional(),
  settledNotes: z.array(text).optional(),
});
