import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test.each([
  ["home", ["300 Asha: 2 orders, 120 points"]],
  ["points-down", ["150 No page today"]],
  ["merge", ["150 You have 120 points", "300 Hello, Asha"]],
  ["fan-out", ["900 12 customers"]],
  ["race", ["100 12 votes"]],
  ["flood", ["10 429 Too Many Requests from POST http://tiffinbox.test/kitchen/orders"]],
  ["blocking", ["400 [customers,orders]"]],
])("%s prints what the text says", async (name, printed) => {
  expect((await tryOut(examples[name])).printed).toEqual(printed);
});

test.each([
  ["points-down", "bodyToMono(Number)", "$&.onErrorReturn(0)", "300 Asha: 0 points"],
  ["merge", "merge", "mergeSequential", "300 You have 120 points"],
  ["merge", "merge", "concat", "450 You have 120 points"],
  ["flood", "=> place()", "$&, 20", "400 22 placed"],
  ["blocking", /\}\);/, "}).subscribeOn(Schedulers.boundedElastic());", "200 [customers,orders]"],
])("%s, changed at %s to %s, ends as the text says", async (name, before, after, last) => {
  const { printed } = await tryOut(examples[name], { replace: [before, after] });
  expect(printed.at(-1)).toBe(last);
});

test("a failure in a zip, and a win in a race, cancel the other calls", async () => {
  const endings = async (name: string) =>
    (await tryOut(examples[name])).requests.map(({ ending }) => ending);
  expect((await endings("points-down")).slice(0, 2)).toEqual(["cancelled", "cancelled"]);
  expect((await endings("race"))[0]).toBe("cancelled");
});

test("the kitchen keeps the orders whose calls were cancelled", async () => {
  expect((await tryOut(examples.flood)).trace.serviceRecords).toHaveLength(20);
});

test("with uneven calls, the fifth starts when the quickest of four ends", async () => {
  const faults = [{ endpoint: "GET tiffinbox.test/users/{id}", jitter: 200 }];
  const { requests } = await tryOut(examples["fan-out"], { faults });
  expect(requests[4].start).toBe(Math.min(...requests.slice(0, 4).map(({ end }) => end!)));
});
