import { expect, test } from "vitest";
import { advise } from "../../../coach/advise.ts";
import { run } from "../../../runner/run.ts";
import type { Scenario } from "../../../trace/scenario.ts";
import { get } from "../../authoring.ts";
import { lesson } from "./lesson.ts";

/** Runs an example, changed as the text asks the reader to change it. */
async function tryOut(name: string, edit = (source: string) => source, scenario?: Scenario) {
  const { sources, calls, faults } = lesson.examples[name];
  const source = edit(sources.typescript);
  const trace = await run({ language: "typescript", source }, { calls, faults, ...scenario });
  const answers = trace.exchanges
    .filter(({ direction }) => direction === "incoming")
    .map(({ status, responseBody, start, end }) => [status, responseBody, end! - start]);
  const endings = trace.exchanges
    .filter(({ direction }) => direction === "outgoing")
    .map(({ ending }) => ending);
  const log = trace.console.map(({ text }) => text).join("\n");
  return { trace, answers, endings, log };
}

const NOT_AVAILABLE = "Rating not available right now";

test.each([
  ["rating", [[200, '{"movie":"Monsoon Express","stars":4.3,"votes":1820}', 120]]],
  ["top", [[200, '["Monsoon Express","Slow Film"]', 100]]],
  ["compare", [[200, "Monsoon Express 4.3 vs The Silent Orbit 3.9", 200]]],
  ["ghost", [[500, expect.stringContaining('"error":"Internal Server Error"'), 40]]],
  [
    "safe-rating",
    [
      [200, "The Silent Orbit has 3.9 stars", 200],
      [200, NOT_AVAILABLE, 40],
      [200, NOT_AVAILABLE, 1000],
    ],
  ],
  ["review", [[200, "Review saved, status 201 CREATED", 80]]],
])("%s answers as the text says", async (name, answers) => {
  expect((await tryOut(name)).answers).toEqual(answers);
});

test("the unhandled 404 is named in the server's log", async () => {
  expect((await tryOut("ghost")).log).toContain("WebClientResponseException$NotFound");
});

test("a timeout cancels its request, and a failure in a zip cancels the other", async () => {
  expect((await tryOut("safe-rating")).endings.at(-1)).toBe("cancelled");
  const calls = [get("/cinema/compare/ghost/silent-orbit")];
  expect((await tryOut("compare", undefined, { calls })).endings.at(-1)).toBe("cancelled");
});

test("a timeout below the fallback gives a 500", async () => {
  const timeout = ".timeout(Duration.ofSeconds(1))";
  const move = (source: string) => source.replace(timeout, "").replace('now")', `now")${timeout}`);
  expect((await tryOut("safe-rating", move)).answers.at(-1)?.[0]).toBe(500);
});

test("two retries survive two failures, but not three", async () => {
  expect((await tryOut("retry")).log).toBe("Got Monsoon Express");
  const faults = [{ ...lesson.examples.retry.faults![0], failFirst: 3 }];
  expect((await tryOut("retry", undefined, { faults })).log).toBe("Retries exhausted: 2/2");
});

test.each([
  ["never-subscribed", "never-subscribed"],
  ["result-ignored", "result-discarded"],
  ["ghost", "unhandled-error"],
])("the coach finds the mistake in %s", async (name, rule) => {
  expect(advise((await tryOut(name)).trace).map((advice) => advice.rule)).toContain(rule);
});
