import { expect, test } from "vitest";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test.each([
  ["fixed", '700 ["Dal Rice","Paneer Thali"]', 3],
  ["filter", expect.stringContaining("404 Not Found"), 2],
  ["limits", "550 35 minutes", 2],
  ["key", "400 Booking 2", 2],
  ["below", "300 No answer", 1],
  ["wrapped", "200 Retries exhausted: 1/1", 2],
])("%s ends as the text says", async (name, last, count) => {
  const { printed, requests } = await tryOut(examples[name]);
  expect(printed.at(-1)).toEqual(last);
  expect(requests).toHaveLength(count);
});

test("three failures use two retries up", async () => {
  const faults = [{ endpoint: "GET tiffinbox.test/kitchen/menu", failFirst: 3 }];
  expect((await tryOut(examples.fixed, { faults })).printed.at(-1)).toBe(
    "700 Retries exhausted: 2/2",
  );
});

test("jitter spreads the callers, and without it the pauses double", async () => {
  const starts = async (change?: Change) =>
    new Set((await tryOut(examples.backoff, change)).requests.map(({ start }) => start));
  expect((await starts()).size).toBe(10);
  expect(
    await starts({ replace: [/maxBackoff\(\s*Duration.ofSeconds\(2\),?\s*\)/, "$&.jitter(0)"] }),
  ).toEqual(new Set([0, 300, 800, 1700]));
});

test("the lower timeout ends a wait in which every call hangs", async () => {
  const faults = [{ ...examples.limits.faults![0], failFirst: 50 }];
  expect((await tryOut(examples.limits, { faults })).printed[0]).toMatch(/^1000 .* within 1000ms/);
});

test("only the key prevents a second booking", async () => {
  expect((await tryOut(examples.key)).trace.serviceRecords).toHaveLength(1);
  const { trace, rules } = await tryOut(examples.key, { replace: [/\.header.*/, ""] });
  expect(trace.serviceRecords).toHaveLength(2);
  expect(rules).toContain("repeated-post");
});

test("the coach finds the timeout below the retry", async () => {
  expect((await tryOut(examples.below)).rules).toContain("timeout-below-retry");
});

test("passing the failure on lets the fallback match", async () => {
  const { printed } = await tryOut(examples.wrapped, {
    replace: ["max(1)", "$&.onRetryExhaustedThrow((spec, signal) => signal.failure())"],
  });
  expect(printed).toEqual(["200 The kitchen is busy"]);
});
