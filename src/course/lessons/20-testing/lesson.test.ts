import { expect, test } from "vitest";

import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test.each(["first", "error", "virtual", "endless", "endpoint", "unverified"])(
  "%s passes",
  async (name) => {
    const { trace } = await tryOut(examples[name]);
    expect(trace.tests.map(({ status }) => status)).toEqual(["passed"]);
  },
);

test("virtual time takes none, and thenAwait misses an early signal", async () => {
  expect((await tryOut(examples.virtual)).trace.duration).toBe(0);
  const replace = [/ofHours\(4\)([^]*)expectNoEvent/, "ofHours(3)$1thenAwait"];
  expect((await tryOut(examples.virtual, { replace })).trace.tests[0].status).toBe("passed");
});

test.each([
  [
    "first",
    ['"icu", "maternity"', '"icu"'],
    'expectation "expectComplete" failed (expected: onComplete(); actual: onNext(maternity))',
  ],
  ["virtual", ["ofHours(4)", "ofHours(3)"], "expected no event"],
  ["endpoint", ['"/beds/icu"', '"/bed/icu"'], "Status expected:<200 OK> but was:<404 NOT_FOUND>"],
  ["built-early", undefined, "VerifySubscriber timed out"],
])("%s, changed by %j, fails as the text says", async (name, replace, message) => {
  const { trace } = await tryOut(examples[name], { replace });
  expect(trace.tests[0]).toMatchObject({
    status: "failed",
    message: expect.stringContaining(message),
  });
});
