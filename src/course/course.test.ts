import { describe, expect, test } from "vitest";
import { advise } from "../coach/advise.ts";
import { grade } from "../grading/grade.ts";
import { run } from "../runner/run.ts";
import type { Language, Program } from "../trace/program.ts";
import type { Trace } from "../trace/trace.ts";
import { contentsOf } from "./contents.ts";
import { lessons, problems, problemsOf } from "./outline.ts";
import { playgroundExamples } from "./playground/examples.ts";
import { welcome } from "./playground/welcome.ts";
import { shuffledOptions, sketchOf } from "./quiz.ts";
import type { Example, Option, Problem } from "./schema.ts";

const LANGUAGES: Language[] = ["typescript", "java"];

const only = process.env.ONLY_LESSONS ? process.env.ONLY_LESSONS.split(",") : undefined;
const chosenLessons = lessons.filter(({ id }) => only?.includes(id) ?? true);
const chosenProblems = only ? chosenLessons.flatMap(problemsOf) : problems;

const answerFiles = import.meta.glob<string>("./problems/*/{right,wrong}/*", {
  query: "?raw",
  import: "default",
});

function answersIn(folder: string): Promise<[string, Program][]> {
  return Promise.all(
    Object.entries(answerFiles)
      .filter(([path]) => path.startsWith(folder))
      .map(async ([path, load]): Promise<[string, Program]> => [
        path.slice(folder.length),
        { language: path.endsWith(".java") ? "java" : "typescript", source: await load() },
      ]),
  );
}

function runExample(
  { title: _title, sources, properties, ...scenario }: Example,
  language: Language,
) {
  return run({ language, source: sources[language], properties }, scenario);
}

/** What a learner would call the result of a run. */
function resultOf({ error, console, exchanges, serviceRecords }: Trace) {
  return {
    error,
    printed: console.filter(({ source }) => source === "program").map(({ at, text }) => [at, text]),
    requests: exchanges.map((e) => [e.method, e.url, e.start, e.end, e.status, e.responseBody]),
    serviceRecords,
  };
}

async function expectSameResultInBothLanguages(example: Example) {
  const typescript = await runExample(example, "typescript");
  const java = await runExample(example, "java");
  expect(typescript.error).toBeUndefined();
  expect(typescript.events).not.toHaveLength(0);
  expect(resultOf(java)).toEqual(resultOf(typescript));
}

/** The text of each shortfall, in the order of the checks. */
async function shortfallsOf({ checks, starter }: Problem, program: Program): Promise<string[]> {
  const traces: Trace[] = [];
  for (const { scenario } of checks) {
    traces.push(await run({ ...program, properties: starter.properties }, scenario));
  }
  expect(traces.map((trace) => trace.outcome)).not.toContain("invalid");
  return grade(checks, traces).flatMap(({ shortfall }) =>
    shortfall ? [Object.values(shortfall).join(" ")] : [],
  );
}

test.skipIf(only).each([["welcome", welcome] as const, ...playgroundExamples])(
  "%s gives one result in both languages",
  (_, example) => expectSameResultInBothLanguages(example),
);

for (const entry of chosenLessons) {
  const { Text, examples, quiz } = await entry.load();

  describe(`lesson ${entry.id}`, () => {
    test("shows each of its examples once, and has the headings and problems that it names", () => {
      const contents = contentsOf(Text);
      expect(contents.examples.toSorted()).toEqual(Object.keys(examples).toSorted());
      const headings = contents.sections.map(({ heading }) => heading);
      expect(headings).toEqual(expect.arrayContaining(Object.values(entry.explains)));
      expect(problemsOf(entry).map(({ id }) => id)).toEqual(entry.problems);
    });

    test.each(Object.entries(examples))("%s gives one result in both languages", (_, example) =>
      expectSameResultInBothLanguages(example),
    );

    describe.each(quiz)("question $id", (question) => {
      const { program, options, key } = question;

      test.runIf(program).each(LANGUAGES)(
        "has one true option, its key, in %s",
        async (language) => {
          const trace = await runExample(program!, language);
          const isTrue = async ({ drawnFrom, holds }: Option) =>
            drawnFrom
              ? JSON.stringify(sketchOf(await runExample(drawnFrom, language))) ===
                JSON.stringify(sketchOf(trace))
              : holds!(trace);

          const trueOptions: string[] = [];
          for (const option of options) if (await isTrue(option)) trueOptions.push(option.id);
          expect(trueOptions).toEqual([key]);
        },
      );

      test("gives its key away by neither place nor length", () => {
        const seeds = Array.from({ length: 50 }, (_, seed) => seed);
        const places = seeds.map((seed) =>
          shuffledOptions(question, seed).findIndex(({ id }) => id === key),
        );
        expect([...new Set(places)].toSorted()).toEqual([...options.keys()]);

        const lengthOf = (isKey: boolean) =>
          options.filter(({ id }) => (id === key) === isKey).map(({ text }) => text.length);
        expect(lengthOf(true)[0]).toBeLessThanOrEqual(Math.max(...lengthOf(false)));
      });
    });
  });
}

for (const entry of chosenProblems) {
  const problem = await entry.load();
  const right = await answersIn(`./problems/${entry.id}/right/`);
  const wrong = await answersIn(`./problems/${entry.id}/wrong/`);

  describe(`problem ${entry.id}`, () => {
    test("has hints, other right answers and wrong ones", () => {
      expect(Math.min(problem.hints.length, right.length, wrong.length)).toBeGreaterThan(0);
    });

    test.each(LANGUAGES)("the starter fails in %s", async (language) => {
      const source = problem.starter.sources[language];
      expect(await shortfallsOf(problem, { language, source })).not.toEqual([]);
    });

    test.each(LANGUAGES)("the solution passes in %s, with no advice", async (language) => {
      const source = problem.solution[language];
      expect(await shortfallsOf(problem, { language, source })).toEqual([]);
      const solved = { ...problem.starter, sources: problem.solution };
      expect(advise(await runExample(solved, language))).toEqual([]);
    });

    test.each(right)("%s passes", async (_, program) => {
      expect(await shortfallsOf(problem, program)).toEqual([]);
    });

    test.each(wrong)("%s fails for the reason on its first line", async (_, program) => {
      const [, reason] = /^\/\/ Fails with: (.+)/.exec(program.source)!;
      expect((await shortfallsOf(problem, program)).join("\n")).toContain(reason);
    });
  });
}
