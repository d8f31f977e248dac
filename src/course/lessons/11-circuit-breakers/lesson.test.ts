import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;
const withoutTimes = (lines: string[]) => lines.map((line) => line.replace(/^\d+ /, ""));

test("a breaker spares the last two callers the wait, and the service their requests", async () => {
  expect((await tryOut(examples.without)).requests).toHaveLength(6);
  const { answers, requests, printed } = await tryOut(examples.breaker);
  expect(answers.map(([, , took]) => took)).toEqual([500, 500, 500, 500, 0, 0]);
  expect(requests).toHaveLength(4);
  expect(printed[4]).toBe("2000 CircuitBreaker 'beds' is OPEN and does not permit further calls");
});

test("the first trial fails, two more calls are refused, and the second closes it", async () => {
  const { printed } = await tryOut(examples.recovery);
  const story = withoutTimes(printed).map((line) =>
    line.replace(/^State transition from \w+ to /, ""),
  );
  expect(story.join(", ")).toBe(
    "failed, failed, failed, OPEN, failed, refused, refused, HALF_OPEN, OPEN, failed, " +
      "refused, refused, HALF_OPEN, CLOSED, 2 free, 2 free",
  );
  const slow = await tryOut(examples.recovery, { replace: ["ofSeconds(2)", "ofSeconds(60)"] });
  expect(slow.printed.join()).not.toContain("HALF_OPEN");
});

test("404s open the breaker unless they are ignored", async () => {
  expect((await tryOut(examples.typos)).printed[4]).toContain("is OPEN");
  const { printed } = await tryOut(examples.typos, {
    replace: [".build()", ".ignoreExceptions(WebClientResponseException.NotFound).build()"],
  });
  expect(printed.slice(3)).toEqual([
    expect.stringContaining("404"),
    expect.stringContaining("Meera"),
  ]);
});

test("the breaker ends a retry after four attempts", async () => {
  const { requests, printed } = await tryOut(examples.order);
  expect([requests.length, printed]).toEqual([4, ["2400 Please phone the ward"]]);
});

test("the fallback says what it knows", async () => {
  expect(withoutTimes((await tryOut(examples["last-known"])).printed)).toEqual([
    "2 free",
    "2 free when we last heard",
    "Please phone the ward",
  ]);
});

test.each([
  ["defaults", 20],
  ["timeout-below", 6],
  ["per-call", 6],
])("the breaker in %s stops none of %i calls", async (name, calls) => {
  const { requests, trace } = await tryOut(examples[name]);
  expect(requests).toHaveLength(calls);
  expect(trace.breakers?.at(-1)?.readings.at(-1)?.state).toBe("CLOSED");
});
