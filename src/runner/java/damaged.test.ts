// Half-typed and badly pasted Java must get a message about the program, never one about us.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../run.ts";

const PROGRAM = readFileSync(new URL("damaged.sample.java", import.meta.url), "utf8");
const TOKENS = PROGRAM.match(/\s*("[^"]*"|\w+|->|::|\S)/g)!;
const OUR_FAULT =
  /Cannot (read|destructure|set)|is not (a function|iterable|defined)|undefined|Unexpected|__java|call stack/;

const java = (source: string) => run({ language: "java", source });
const place = fc.nat(TOKENS.length - 1);

async function expectClearOutcome(source: string): Promise<void> {
  const { outcome, error } = await java(source);
  if (outcome === "completed") return;
  expect(error!.message).toMatch(/\w/);
  expect(error!.message).not.toMatch(OUR_FAULT);
}

test("the sample runs as it stands", async () => {
  expect((await java(TOKENS.join(""))).console.map(({ text }) => text)).toEqual([
    "[The Silent Orbit: good] 3",
  ]);
});

test("a program that has lost or swapped some words", () =>
  fc.assert(
    fc.asyncProperty(place, fc.nat(4), fc.array(place, { maxLength: 2 }), (at, lost, added) =>
      expectClearOutcome(TOKENS.toSpliced(at, lost, ...added.map((n) => TOKENS[n])).join("")),
    ),
    { seed: 1, numRuns: 300 },
  ));

test("a program with any characters pasted into it", () =>
  fc.assert(
    fc.asyncProperty(place, fc.string({ unit: "grapheme", maxLength: 4 }), (at, pasted) =>
      expectClearOutcome(TOKENS.toSpliced(at, 0, pasted).join("")),
    ),
    { seed: 1, numRuns: 100 },
  ));

test.each([
  ["brackets", `int x = ${"(".repeat(50_000)}1${")".repeat(50_000)};`],
  ["blocks", "{".repeat(5000) + "}".repeat(5000)],
  ["sums", `int x = 1${" + 1".repeat(20_000)};`],
])("%s nested thousands deep are refused", async (_, source) => {
  expect(await java(source)).toMatchObject({
    outcome: "invalid",
    error: { message: expect.stringContaining("nested") },
  });
});
