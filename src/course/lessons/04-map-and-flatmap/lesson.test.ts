import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test("map passes Monos on unsubscribed, and flatMap runs them", async () => {
  const { answers, requests, rules } = await tryOut(examples.nested);
  expect(answers[0][1]).toContain('{"scanAvailable":true}');
  expect([requests, rules]).toEqual([[], ["nested-publisher"]]);
  expect(
    (await tryOut(examples.nested, { replace: [".map(", ".flatMap("] })).requests,
  ).toHaveLength(2);
});

test("a dependent call follows the first, and is not made if the first fails", async () => {
  expect((await tryOut(examples.dependent)).printed).toEqual(["160 2 beds for Meera"]);
  expect((await tryOut(examples.dependent, { replace: ["(1)", "(99)"] })).requests).toHaveLength(1);
});

test("the three operators differ in order and in time", async () => {
  expect((await tryOut(examples.together)).printed).toEqual([
    "120 Monsoon Express",
    "200 The Silent Orbit",
  ]);
  expect((await tryOut(examples["in-turn"])).printed).toEqual([
    "200 The Silent Orbit",
    "320 Monsoon Express",
  ]);
  const sequential = await tryOut(examples["in-turn"], {
    replace: ["concatMap", "flatMapSequential"],
  });
  expect(sequential.printed).toEqual(["200 The Silent Orbit", "200 Monsoon Express"]);
});

test("doOnNext sends no audit entry, and delayUntil does", async () => {
  expect((await tryOut(examples["do-on-next"])).trace.serviceRecords).toEqual([]);
  const mended = await tryOut(examples["do-on-next"], { replace: ["doOnNext", "delayUntil"] });
  expect([mended.printed, mended.trace.serviceRecords.length]).toEqual([["130 Meera"], 1]);
});

test("an inner subscription's failure reaches only the log", async () => {
  const { answers, frameworkLog } = await tryOut(examples["inner-subscribe"]);
  expect(answers).toEqual([[200, "Viewing of Meera was audited", 70]]);
  expect(frameworkLog).toContain("onErrorDropped");
});

test("block() is refused inside map", async () => {
  expect((await tryOut(examples["block-in-map"])).printed[0]).toContain(
    "block()/blockFirst()/blockLast() are blocking, which is not supported in thread",
  );
});
