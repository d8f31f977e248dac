import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test.each([
  [
    "whole",
    [
      expect.stringMatching(
        /^500 Did not observe any item or terminal signal within 500ms in 'flatMap'/,
      ),
    ],
  ],
  [
    "netty",
    [
      "200 WebClientRequestException, caused by ConnectTimeoutException",
      "500 WebClientRequestException, caused by ReadTimeoutException",
    ],
  ],
  ["drip", ["1000 10 cars"]],
  [
    "pool",
    [
      "0 Pending acquire queue has reached its maximum size of 3",
      "200 The Silent Orbit",
      "200 The Silent Orbit",
      "300 Pool#acquire(Duration) has been pending for more than the configured timeout of 300ms",
      "400 The Silent Orbit",
      "400 The Silent Orbit",
    ],
  ],
])("%s prints what the text says", async (name, printed) => {
  expect((await tryOut(examples[name])).printed).toEqual(printed);
});

test("a timeout with a fallback cancels the request too", async () => {
  const { printed, requests } = await tryOut(examples.whole, {
    replace: ["ofMillis(500)", '$&, Mono.just("No rating today")'],
  });
  expect(printed).toEqual(["500 No rating today"]);
  expect(requests[0].ending).toBe("cancelled");
});

test("the operator is a deadline only below count", async () => {
  const timeout = ".timeout(Duration.ofMillis(300))";
  const above = await tryOut(examples.drip, { replace: [".count()", `${timeout}$&`] });
  const below = await tryOut(examples.drip, { replace: [".count()", `$&${timeout}`] });
  expect([...above.printed, ...below.printed]).toEqual(["1000 10 cars", "300 Too slow"]);
});

test("with no timeout, the server gives up after 30 seconds", async () => {
  const [[status, , took]] = (await tryOut(examples.none)).answers;
  expect([status, took]).toEqual([503, 30_000]);
});

test("the booking that timed out was made", async () => {
  const { printed, trace } = await tryOut(examples.booked);
  expect(printed).toEqual(["500 Not booked. Please try again."]);
  expect(trace.serviceRecords).toHaveLength(1);
});
