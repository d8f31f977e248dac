import { expect, test } from "vitest";

import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

const textsOf = ({ printed }) => printed.map((line) => line.replace(/^\d+ /, ""));
const findsOf = ({ trace }) => trace.data.operations.filter(({ name }) => name === "findById");

test.each([
  ["finder", undefined, ["Monsoon Express", "Silent Orbit"]],
  ["transaction", undefined, ["taken: 1"]],
  ["transaction", ["transactions.transactional(saved)", "saved"], ["taken: 2"]],
  ["handled-inside", undefined, ["taken: 2"]],
  ["not-subscribed", undefined, ["films: 3"]],
  ["not-subscribed", ["doOnNext", "flatMap"], ["films: 2"]],
])("%s, changed by %j, prints %j", async (name, replace, lines) => {
  expect(textsOf(await tryOut(examples[name], { replace }))).toEqual(lines);
});

test("a missing row is an empty 200, until it is made a 404", async () => {
  expect((await tryOut(examples.missing)).answers[1]).toEqual([200, "", 20]);
  const replace = [
    /onErrorReturn\(.*?\)/,
    "switchIfEmpty(Mono.error(new ResponseStatusException(HttpStatus.NOT_FOUND)))",
  ];
  expect((await tryOut(examples.missing, { replace })).answers[1][0]).toBe(404);
});

test("thirty queries run in three waves", async () => {
  const waits = findsOf(await tryOut(examples.pool)).map(({ start, sentAt }) => sentAt - start);
  expect([...new Set(waits)]).toEqual([0, 20, 40]);
});

test("the second request is answered from Redis", async () => {
  const result = await tryOut(examples.cache);
  expect(result.answers.map(([, body]) => body)).toEqual(["Silent Orbit", "Silent Orbit"]);
  expect(findsOf(result)).toHaveLength(1);
});
