import fc from "fast-check";
import { expect, test } from "vitest";
import { bind, readJson } from "./reader.ts";
import { JsonTokenizer } from "./tokenizer.ts";
import { writeJson } from "./writer.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const values = fc
  .jsonValue({ stringUnit: "grapheme" })
  .map((value) => JSON.parse(JSON.stringify(value)));

test("JSON is read and written as the platform does it", () => {
  const survives = fc.property(values, fc.nat(2), (value, indent) => {
    expect(readJson(JSON.stringify(value, null, indent), Object)).toEqual(value);
    expect(writeJson(value)).toBe(JSON.stringify(value));
  });
  fc.assert(survives, SEEDED);
});

test("an array gives the same elements wherever its chunks are cut", () => {
  const sameElements = fc.property(
    fc.array(values),
    fc.integer({ min: 1, max: 9 }),
    (elements, size) => {
      const chunks = JSON.stringify(elements, null, 1).match(new RegExp(`.{1,${size}}`, "gs"))!;
      const tokenizer = new JsonTokenizer(true);
      const found = [...chunks.flatMap((chunk) => tokenizer.push(chunk)), ...tokenizer.end()];
      expect(found.map((json) => bind(json, Object))).toEqual(elements);
    },
  );
  fc.assert(sameElements, SEEDED);
});
