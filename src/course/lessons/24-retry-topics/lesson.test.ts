import { expect, test } from "vitest";
import { attemptsAt } from "../../../grading/kafka.ts";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

const textsOf = ({ printed }) => printed.map((line) => line.replace(/^\d+ /, ""));

test("Dosa goes ahead of Idli's retries, which end in a refund", async () => {
  const result = await tryOut(examples.first);
  expect(textsOf(result)).toEqual([
    "cooked Poha",
    "no batter",
    "cooked Dosa",
    "no batter",
    "no batter",
    "refund Idli",
  ]);
  const topics = attemptsAt(result.trace, "kitchen", "Idli").map(({ record }) => record.topic);
  expect(topics).toEqual(["orders", "orders-retry", "orders-retry"]);
});

test.each([
  ["names", undefined, [1000, 2000, 4000]],
  ["names", ["1000", "500"], [500, 1000, 2000]],
  ["numbered", ["1000", "500"], [0, 1, 2]],
])("%s, changed by %j, has the suffixes %j", async (name, replace, suffixes) => {
  const retries = suffixes.map((suffix) => `from orders-retry-${suffix}`);
  expect(textsOf(await tryOut(examples[name], { replace }))).toEqual(["from orders", ...retries]);
});

test("an excluded exception is not retried", async () => {
  const { trace, frameworkLog } = await tryOut(examples.exclude);
  expect(attemptsAt(trace, "kitchen", "Idli")).toHaveLength(1);
  expect(frameworkLog).toContain(
    "threw an error at topic orders and won't be retried. Sending to DLT with name orders-dlt",
  );
});

test("the mistakes lose order, and lose the record", async () => {
  expect(textsOf(await tryOut(examples.order))).toEqual(["cancelled", "placed"]);
  expect(textsOf(await tryOut(examples.caught))).toEqual(["could not cook Idli"]);
});
