import { expect, test } from "vitest";
import { get } from "../../authoring.ts";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;
const statusesOf = async (name: string, change?: Change) =>
  (await tryOut(examples[name], change)).answers.map(([status]) => status);

test("an empty Mono answers 200 with no body, until it is handled", async () => {
  expect((await tryOut(examples.blank)).answers[1]).toEqual([200, "", 50]);
  expect((await tryOut(examples.default)).answers[1]).toEqual([200, "No policy", 50]);
  expect(await statusesOf("not-found")).toEqual([200, 404]);
});

test("a default does not hide an error", async () => {
  expect(await statusesOf("default", { calls: [get("/policy/99")] })).toEqual([500]);
});

test("then goes on from an audit, and flatMap does not", async () => {
  expect((await tryOut(examples["go-on"])).printed).toEqual(["130 Meera"]);
  const { printed, requests } = await tryOut(examples["go-on"], {
    replace: [".then(", ".flatMap(() => "],
  });
  expect([printed, requests.length]).toEqual([[], 1]);
});

test("an empty source ends a zip at once, unless it has a default", async () => {
  const { printed, requests, rules } = await tryOut(examples.zip);
  expect([printed, requests[0].ending, rules]).toEqual([
    ["50 complete"],
    "cancelled",
    ["zip-with-empty-source"],
  ]);
  const mended = await tryOut(examples.zip, {
    replace: [".provider)", '.provider).defaultIfEmpty("nobody")'],
  });
  expect(mended.printed[0]).toBe("70 Joseph: nobody");
});

test("an eager fallback prints but sends nothing, and defer silences it", async () => {
  const { printed, requests } = await tryOut(examples.eager);
  expect([printed[0], requests]).toEqual(["0 Cache miss", []]);
  const mended = await tryOut(examples.eager, {
    replace: [/fetchTitle\(".*?"\)/, "Mono.defer(() => $&)"],
  });
  expect(mended.printed).toEqual(["0 The Silent Orbit"]);
});

test("a check below the audit fails an insured patient", async () => {
  expect((await tryOut(examples["after-void"])).printed).toEqual(["110 Not insured"]);
});

test("just refuses null, and justOrEmpty takes it", async () => {
  expect((await tryOut(examples.null)).printed).toEqual(["0 NullPointerException"]);
  expect((await tryOut(examples.null, { replace: [".just(", ".justOrEmpty("] })).printed).toEqual([
    "0 No notes",
  ]);
});
