import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_ROWS } from "./draft-schema.ts";
import { draft } from "./fixtures/browser.ts";
import version1 from "./fixtures/link-1.json";
import { LinkError, MOST_LINK_BYTES, pack, unpack, type Shared } from "./link.ts";

const SEEDED = { seed: 1, numRuns: 150 };
const packText = (text: string) => deflateSync(text).toString("base64url");
const withDraft = (fields: object) =>
  JSON.stringify({ version: 1, language: "java", draft: { ...draft(""), ...fields } });

test("a link of version 1 opens with every part of its scenario", async () => {
  expect(await unpack(version1.packed)).toEqual(version1.shared);
  expect(await unpack(await pack(version1.shared as Shared))).toEqual(version1.shared);
});

test("any text survives, in characters that an address needs no escape for", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (source) => {
      const packed = await pack({ language: "typescript", draft: draft(source) });
      expect(packed).toMatch(/^[\w-]+$/);
      expect((await unpack(packed)).draft.source).toBe(source);
    }),
    SEEDED,
  ));

test("punctuation after a link is ignored", async () => {
  expect(await unpack(`${version1.packed}).`)).toEqual(version1.shared);
});

test("a link that is cut anywhere says so", async () => {
  for (let length = 0; length < version1.packed.length; length++) {
    await expect(unpack(version1.packed.slice(0, length))).rejects.toThrow("cut short");
  }
});

test("a changed link is refused, and never opens as another program", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(version1.packed.length - 1), fc.string(), async (at, inserted) => {
      const changed = version1.packed.slice(0, at) + inserted + version1.packed.slice(at + 1);
      await unpack(changed).then(
        (shared) => expect(shared).toEqual(version1.shared),
        (error) => expect(error).toBeInstanceOf(LinkError),
      );
    }),
    SEEDED,
  ));

test("any value in any field is refused, or can be shared again unchanged", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(version1.shared.draft)),
      fc.jsonValue(),
      async (field, value) => {
        await unpack(packText(withDraft({ [field]: value }))).then(
          async (shared) => expect(await unpack(await pack(shared))).toEqual(shared),
          (error) => expect(error.message).toContain(`its draft.${field}`),
        );
      },
    ),
    SEEDED,
  ));

test.each([
  ["unpacks to 20 MB", withDraft({ source: "x".repeat(20e6) }), "at most 200 kB"],
  ["is from a newer release", '{"version":2}', "newer Fluxlab"],
  ["is nested 90,000 deep", "[".repeat(90_000) + "]".repeat(90_000), "does not hold a program"],
  ["has an endless number", withDraft({ seed: 1 }).replace('"seed":1', '"seed":1e999'), "seed"],
  [
    "has too many requests",
    withDraft({ calls: Array(MOST_ROWS + 1).fill({ method: "GET", path: "/" }) }),
    "draft.calls",
  ],
])("a link that %s is refused", async (_, json, message) => {
  await expect(unpack(packText(json))).rejects.toThrow(message);
});

test("no link is made that could not be opened", async () => {
  const shared: Shared = { language: "java", draft: draft("x".repeat(MOST_LINK_BYTES)) };
  await expect(pack(shared)).rejects.toThrow("at most 200 kB");
});
