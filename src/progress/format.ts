import * as v from "valibot";
import type { Language } from "../trace/program.ts";
import { amount, draftSchema, finite } from "./draft-schema.ts";

/** Any change here but a new optional field needs a new version, a migration and a fixture. */
export const FORMAT_VERSION = 1;

/** Where one record is stored, and what it must look like. */
export interface Slot<T> {
  key: string;
  schema: v.GenericSchema<T>;
  /** Not the learner's work, so failing to write it is no loss. */
  isBookkeeping?: true;
}

const timestamp = v.pipe(amount, v.maxValue(Date.UTC(9999, 0)));

export const languageSchema = v.picklist(["typescript", "java"]);

const versionSchema = v.object({
  draft: draftSchema,
  replacedAt: timestamp,
  replacedBy: v.picklist(["reset", "solution", "file", "restore", "edit", "other-tab", "import"]),
});

const settingsSchema = v.object({
  language: v.optional(languageSchema),
  theme: v.optional(v.picklist(["light", "dark"])),
  textScale: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(2))),
});

const problemSchema = v.object({
  solved: v.boolean(),
  hintsShown: amount,
  solutionShown: v.boolean(),
});

const quizSchema = v.object({
  /** Fixes the order of the options for one attempt. */
  seed: finite,
  /** The chosen option's id, by the question's id. */
  answers: v.record(v.string(), v.string()),
  /** When a timed attempt ends, in ms since 1970. */
  deadline: v.optional(timestamp),
  best: v.optional(v.object({ right: amount, of: amount })),
});

const examSchema = v.object({
  seed: finite,
  /** Each is `LESSON/QUESTION`, as are the keys of `answers`. */
  questions: v.array(v.string()),
  answers: v.record(v.string(), v.string()),
  deadline: v.optional(timestamp),
  isFinished: v.boolean(),
});

const missedSchema = v.array(v.string());

const visitSchema = v.object({
  path: v.pipe(v.string(), v.regex(/^\/(lessons|problems)\/[\w/-]+$/)),
  title: v.string(),
  at: timestamp,
});

/** A program and its scenario: every field but `source` and `properties` is a `Scenario` field. */
export type Draft = v.InferOutput<typeof draftSchema>;
export type Version = v.InferOutput<typeof versionSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;
export type ProblemProgress = v.InferOutput<typeof problemSchema>;
export type ExamProgress = v.InferOutput<typeof examSchema>;
export type Visit = v.InferOutput<typeof visitSchema>;
export type QuizProgress = v.InferOutput<typeof quizSchema>;

/** Each example and problem is a place, and keeps a draft for each language. */
export interface DraftId {
  place: string;
  language: Language;
}

const versionsSchema = v.array(versionSchema);
const flagSchema = v.literal(true);

function slot<T>(schema: v.GenericSchema<T>, ...path: string[]): Slot<T> {
  return { key: ["fluxlab", ...path].join("/"), schema };
}

/** One key a record, so that two tabs at work on different things never write the same key. */
export const slots = {
  settings: () => slot(settingsSchema, "settings"),
  draft: (id: DraftId) => slot(draftSchema, "draft", id.place, id.language),
  versions: (id: DraftId) => slot(versionsSchema, "versions", id.place, id.language),
  /** Set while a draft runs. One that outlives its tab shows that the run took the tab down. */
  running: (id: DraftId): Slot<true> => ({
    ...slot(flagSchema, "running", id.place, id.language),
    isBookkeeping: true,
  }),
  problem: (id: string) => slot(problemSchema, "problem", id),
  quiz: (lesson: string) => slot(quizSchema, "quiz", lesson),
  exam: () => slot(examSchema, "exam"),
  /** The questions that were last answered wrongly, each as `LESSON/QUESTION`. */
  missed: () => slot(missedSchema, "missed"),
  lastVisit: (): Slot<Visit> => ({ ...slot(visitSchema, "lastVisit"), isBookkeeping: true }),
};

export function encode(value: unknown): string {
  return JSON.stringify({ version: FORMAT_VERSION, value });
}

/** The record in `text`, or undefined where it is damaged or of an unknown version. */
export function decode<T>({ schema }: Slot<T>, text: string): T | undefined {
  const envelope = v.object({ version: v.literal(FORMAT_VERSION), value: schema });
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
  return result.success ? result.output.value : undefined;
}
