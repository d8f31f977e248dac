import { expect, test } from "vitest";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

async function rightScreen(name: string, change?: Change) {
  const { printed, requests } = await tryOut(examples[name], change);
  return [printed.find((line) => line.includes("right")), requests.length];
}

test("a late screen starts afresh, joins, or is given the latest car", async () => {
  expect(await rightScreen("cold")).toEqual(["350 right: car 1", 2]);
  expect(await rightScreen("share")).toEqual(["300 right: car 3", 1]);
  expect(await rightScreen("share", { replace: ["250", "450"] })).toEqual(["550 right: car 1", 2]);
  expect(await rightScreen("share", { replace: ["share()", "replay(1).refCount()"] })).toEqual([
    "250 right: car 2",
    1,
  ]);
});

test("the shared request is cancelled when the last screen leaves", async () => {
  expect((await tryOut(examples.share)).requests).toMatchObject([
    { ending: "cancelled", end: 500 },
  ]);
});

test("cache serves those who wait and those who come later, until it expires", async () => {
  const { printed, requests } = await tryOut(examples.cache);
  expect(printed).toEqual(["250 Asha: 35", "250 Ravi: 35", "500 Lena: 35", "1750 Omar: 35"]);
  expect(requests).toHaveLength(2);
});

test("a direct sink refuses an early order, and a replaying one keeps it", async () => {
  expect((await tryOut(examples.sink)).printed).toEqual([
    "0 dal: FAIL_ZERO_SUBSCRIBER",
    "0 screen: roti",
    "0 roti: OK",
  ]);
  const replayed = await tryOut(examples.sink, {
    replace: ["multicast().directBestEffort", "replay().all"],
  });
  expect(replayed.printed).toContain("0 screen: dal");
});

test.each([
  ["cached-error", [500, 500], 1],
  ["values-only", [500, 200, 200], 2],
  ["fresh-cache", [], 2],
])("%s answers %j with %i requests", async (name, statuses, count) => {
  const { answers, requests } = await tryOut(examples[name]);
  expect([answers.map(([status]) => status), requests.length]).toEqual([statuses, count]);
});

test("the buffering sink closes with its last subscriber, unless told not to", async () => {
  expect((await tryOut(examples["closed-sink"])).printed).toEqual(["0 dal", "0 roti: OK"]);
  const open = await tryOut(examples["closed-sink"], {
    replace: ["<string>()", "<string>(256, false)"],
  });
  expect(open.printed).toEqual(["0 dal", "0 roti", "0 roti: OK"]);
});
