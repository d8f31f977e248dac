import { expect, test } from "vitest";
import { attemptsAt } from "../../../grading/kafka.ts";
import { recordsOf } from "../../../trace/kafka-queries.ts";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

const deadLettersOf = (trace) => recordsOf(trace, "orders-dlt").map(({ value }) => value);

test.each([
  ["default", undefined, 10, []],
  ["back-off", undefined, 4, []],
  ["back-off", [/FixedBackOff\(.*?\)/, "ExponentialBackOffWithMaxRetries(3)"], 4, []],
  ["dead-letter", undefined, 3, ["Idli"]],
  ["not-retryable", undefined, 1, ["Idli"]],
])("%s, changed by %j, tries Idli %i times before Dosa", async (name, replace, count, dead) => {
  const { trace } = await tryOut(examples[name], { replace });
  const tries = attemptsAt(trace, "kitchen", "Idli");
  expect(tries).toHaveLength(count);
  expect(attemptsAt(trace, "kitchen", "Dosa")[0].step).toBeGreaterThan(tries.at(-1).step);
  expect(deadLettersOf(trace)).toEqual(dead);
});

test("the default handler logs what it gives up on", async () => {
  expect((await tryOut(examples.default)).frameworkLog).toMatch(
    /Backoff .* exhausted for orders-0@1/,
  );
});

test("a poison record is skipped, or kept as it was", async () => {
  expect((await tryOut(examples.poison)).printed).toHaveLength(2);
  expect(deadLettersOf((await tryOut(examples["raw-bytes"])).trace)).toEqual(["not json"]);
});

test.each([
  ["back-off", [/FixedBackOff\(.*?\)/, "ExponentialBackOff()"], ""],
  [
    "poison",
    [/new ErrorHandlingDeserializer\(([^]*?\)),?\s*\)/, "$1"],
    "cannot process 'SerializationException's directly",
  ],
  [
    "raw-bytes",
    [/Recoverer\(bytesTemplate/, "Recoverer(template"],
    "Dead-letter publication to orders-dlt failed",
  ],
])("%s, changed as the text says, never reaches Dosa", async (name, replace, logged) => {
  const { trace, printed, frameworkLog } = await tryOut(examples[name], { replace });
  expect(trace.outcome).toBe("stopped");
  expect(printed.join()).not.toContain("Dosa");
  expect(frameworkLog).toContain(logged);
});

test("only the new name is read", async () => {
  expect((await tryOut(examples["dead-letter"])).printed.join()).toContain("refund Idli");
  expect((await tryOut(examples["old-name"])).printed.join()).not.toContain("refund");
});
