import { expect, test } from "vitest";
import { summarizeLoad } from "../../../trace/load.ts";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

async function outcomeOf(name: string, change?: Change) {
  const { trace, frameworkLog } = await tryOut(examples[name], { mostEvents: 0, ...change });
  return { ...summarizeLoad(trace, 0), health: summarizeLoad(trace, 1).max, frameworkLog };
}

test("400 users queue behind 200 threads, with the health check, unless the kitchen is quick", async () => {
  expect(await outcomeOf("queue")).toMatchObject({
    p50: 1000,
    max: 1500,
    peakBusy: 200,
    health: expect.closeTo(500, -1),
  });
  expect(await outcomeOf("queue", { faults: [] })).toMatchObject({
    peakQueue: 0,
    peakBusy: expect.closeTo(100, -1),
  });
});

test("virtual threads end the queue", async () => {
  expect(await outcomeOf("virtual")).toMatchObject({ max: 1000, peakBusy: 400, health: 0 });
});

test.each(["webflux", "mvc"] as const)("a Mono holds no thread on %s", async (server) => {
  expect(await outcomeOf("reactive", { server })).toMatchObject({
    succeeded: 400,
    p50: 1000,
    max: 1000,
    peakBusy: 0,
  });
});

test("a pool of 50 lets 100 wait, and refuses the rest", async () => {
  expect(await outcomeOf("pool")).toMatchObject({
    succeeded: 150,
    failed: 50,
    frameworkLog: expect.stringContaining(
      "Pending acquire queue has reached its maximum size of 100",
    ),
  });
});

test("only WebFlux cancels when the caller leaves", async () => {
  expect((await tryOut(examples["hang-up"])).printed).toEqual(["100 Cancelled"]);
  expect((await tryOut(examples["hang-up"], { server: "mvc" })).printed).toEqual([
    "500 The order is placed",
  ]);
});

test("blocking code takes rounds on the event loops, and on boundedElastic", async () => {
  expect((await outcomeOf("half")).max).toBe(5 * 250);
  expect((await outcomeOf("half", { server: "mvc" })).max).toBe(250);
  expect((await outcomeOf("elastic")).max).toBe(3 * 250);
});

test("the kitchen refuses all but 20 of a crowd", async () => {
  expect(await outcomeOf("flood")).toMatchObject({
    succeeded: 20,
    failed: 10,
    frameworkLog: expect.stringContaining("429 Too Many Requests"),
  });
});
