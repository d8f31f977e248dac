import { describe, expect, test } from "vitest";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { MDXContent } from "mdx/types";
import { advise } from "../coach/advise.ts";
import { grade } from "../grading/grade.ts";
import { run } from "../runner/run.ts";
import type { Language, Program } from "../trace/program.ts";
import type { Trace } from "../trace/trace.ts";
import { lessons, problems, problemsOf } from "./outline.ts";
import { playgroundExamples } from "./playground/examples.ts";
import { welcome } from "./playground/welcome.ts";
import { shuffledOptions, sketchOf } from "./quiz.ts";
import type { Example, Option, Problem } from "./schema.ts";

const LANGUAGES: Language[] = ["typescript", "java"];

const answerFiles = import.meta.glob<string>("./problems/*/{right,wrong}/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

function answersIn(folder: string): [string, Program][] {
  return Object.entries(answerFiles)
    .filter(([path]) => path.startsWith(folder))
    .map(([path, source]) => [
      path.slice(folder.length),
      { language: path.endsWith(".java") ? "java" : "typescript", source },
    ]);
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

function contentsOf(Text: MDXContent) {
  const found = { examples: [] as string[], headings: [] as string[] };
  const heading = ({ children }: { children?: unknown }) => void found.headings.push(`${children}`);
  const Example = ({ name }: { name: string }) => void found.examples.push(name);
  const components = { Example, h2: heading, h3: heading, Try: () => null, Reveal: () => null };
  renderToStaticMarkup(createElement(Text, { components }));
  return found;
}

test.each([["welcome", welcome] as const, ...playgroundExamples])(
  "%s gives one result in both languages",
  (_, example) => expectSameResultInBothLanguages(example),
);

for (const entry of lessons) {
  const { Text, examples, quiz } = await entry.load();

  describe(`lesson ${entry.id}`, () => {
    test("shows each of its examples once, and its links lead somewhere", () => {
      const contents = contentsOf(Text);
      expect(contents.examples.toSorted()).toEqual(Object.keys(examples).toSorted());
      expect(contents.headings).toEqual(expect.arrayContaining(Object.values(entry.explains)));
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

for (const entry of problems) {
  const problem = await entry.load();
  const right = answersIn(`./problems/${entry.id}/right/`);
  const wrong = answersIn(`./problems/${entry.id}/wrong/`);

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
