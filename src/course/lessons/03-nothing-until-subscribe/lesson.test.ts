import { expect, test } from "vitest";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test("the request starts with the subscription, and never without one", async () => {
  const { printed, requests } = await tryOut(examples.stages);
  expect(printed).toEqual([
    "0 assembled",
    "500 half a second later",
    "500 subscribed",
    "620 value arrived",
  ]);
  expect(requests.map(({ start }) => start)).toEqual([500]);
  expect(
    (await tryOut(examples.stages, { replace: ["rating.subscribe();", ""] })).requests,
  ).toEqual([]);
});

test("just keeps one ticket, and fromSupplier draws one for each subscriber", async () => {
  expect((await tryOut(examples.just)).printed).toEqual([
    "0 lazy: ticket 2",
    "0 lazy: ticket 3",
    "0 eager: ticket 1",
    "0 eager: ticket 1",
  ]);
});

test("without defer, the same page is requested three times", async () => {
  const pagesOf = async (change?: Change) =>
    (await tryOut(examples.defer, change)).requests.map(({ url }) => url.at(-1));
  expect(await pagesOf()).toEqual(["1", "2", "3"]);
  expect(await pagesOf({ replace: ["Mono.defer(() => nextPage())", "nextPage()"] })).toEqual([
    "1",
    "1",
    "1",
  ]);
});

test.each([
  ["twice", 2],
  ["once", 1],
  ["dropped", 0],
])("%s makes %i bookings", async (name, count) => {
  expect((await tryOut(examples[name])).trace.serviceRecords).toHaveLength(count);
});

test("the coach names the dropped chain and the dropped step", async () => {
  expect((await tryOut(examples.dropped)).rules).toEqual(["never-subscribed"]);
  const { printed, rules } = await tryOut(examples.discarded);
  expect(printed).toContain("100 The Silent Orbit");
  expect(rules).toEqual(["result-discarded"]);
});

test("an exception at assembly passes the fallback by, unless it is in a callable", async () => {
  expect((await tryOut(examples.thrown)).answers[0][0]).toBe(500);
  const mended = await tryOut(examples.thrown, {
    replace: ["Mono.just(", "Mono.fromCallable(() => "],
  });
  expect(mended.answers).toEqual([[200, "Please choose a seat", 0]]);
});

test("the second subscriber goes on counting", async () => {
  expect((await tryOut(examples["shared-state"])).printed.slice(2)).toEqual([
    "0 3. Asha",
    "0 4. Ravi",
  ]);
});
