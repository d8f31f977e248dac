import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ArchiveError,
  exportArchive,
  importArchive,
  MOST_ARCHIVE_BYTES,
  MOST_RECORDS,
  readArchive,
} from "./archive.ts";
import { browser, draft, id } from "./fixtures/browser.ts";
import version1 from "./fixtures/export-1.json";
import { slots } from "./format.ts";

type Tab = ReturnType<ReturnType<typeof browser>["openTab"]>;

const FILE = JSON.stringify(version1, null, 2);
const fileOf = (records: unknown) => JSON.stringify({ ...version1, records });
const exported = ({ store }: Tab) => JSON.parse(exportArchive(store));

async function importInto({ store, drafts }: Tab, content: BlobPart) {
  return importArchive(await readArchive(new Blob([content])), store, drafts);
}

test.each([
  ["as it was saved", FILE],
  ["on one line", JSON.stringify(version1)],
  ["with a BOM, CRLF and blank lines", `\uFEFF\r\n${FILE.replaceAll("\n", "\r\n\r\n")}`],
  ["in UTF-16", Buffer.from(`\uFEFF${FILE}`, "utf16le")],
])("a file of version 1, %s, is imported whole, and twice is the same as once", async (_, file) => {
  const tab = browser().openTab();
  for (let turn = 0; turn < 2; turn++) {
    expect(await importInto(tab, file)).toMatchObject({ keptMine: [], unreadable: [] });
    expect(exported(tab)).toEqual(version1);
  }
});

test("an export has the work that could not be saved, and nothing that is not work", () => {
  const { disk, openTab } = browser({ "other-site/settings": "{}" });
  const tab = openTab();
  tab.store.write(slots.running(id), true);
  disk.isFull = true;
  tab.drafts.save(id, draft("unsaved"));
  expect(exported(tab).records).toEqual({ [slots.draft(id).key]: draft("unsaved") });
});

test("progress only grows", async () => {
  const tab = browser().openTab();
  const [problem, quiz] = [slots.problem("bed-desk"), slots.quiz("webclient-tour")];
  tab.store.write(problem, { solved: false, hintsShown: 3, solutionShown: false });
  tab.store.write(quiz, { seed: 1, answers: {}, best: { right: 5, of: 5 } });
  tab.store.write(slots.settings(), { theme: "light" });
  await importInto(tab, FILE);
  expect(tab.store.read(problem)).toEqual({ solved: true, hintsShown: 3, solutionShown: false });
  expect(tab.store.read(quiz)).toMatchObject({ answers: { count: "two" }, best: { right: 5 } });
  expect(tab.store.read(slots.settings())).toEqual({ theme: "light", language: "java" });
});

test("work that goes from home to class and back comes home, and an old file undoes nothing", async () => {
  const [home, classroom] = [browser().openTab(), browser().openTab()];
  home.drafts.save(id, draft("begun"));
  const monday = exportArchive(home.store);
  await importInto(classroom, monday);
  classroom.drafts.save(id, draft("finished"));
  await importInto(home, exportArchive(classroom.store));
  expect([home.drafts.read(id), home.versions()]).toEqual([draft("finished"), ["begun"]]);

  await importInto(home, monday);
  expect(home.drafts.read(id)).toEqual(draft("finished"));
});

test("where both sides changed a draft, this one stays and the other is a version", async () => {
  const tab = browser().openTab();
  tab.drafts.save(id, draft("mine"));
  const report = await importInto(tab, fileOf({ [slots.draft(id).key]: draft("theirs") }));
  expect(report.keptMine).toEqual([id]);
  expect([tab.drafts.read(id), tab.versions()]).toEqual([draft("mine"), ["theirs"]]);
});

test("a bad record is named and left out, and the others are imported", async () => {
  const tab = browser().openTab();
  const bad = {
    "fluxlab/draft/x/java": { source: 7 },
    "fluxlab/draft/x/cobol": draft(""),
    "fluxlab/running/x/java": true,
    "fluxlab/constructor": {},
    "other-site/settings": {},
  };
  const report = await importInto(tab, fileOf({ ...bad, ...version1.records }));
  expect(report.unreadable).toEqual(Object.keys(bad));
  expect([exported(tab), tab.store.keys().length]).toEqual([version1, report.merged]);
});

test.each([
  ["is empty", "", "not JSON"],
  ["is cut short", FILE.slice(0, -20), "cut short"],
  ["is in Latin-1", Buffer.from(FILE, "latin1"), "not UTF-8"],
  ["is some other JSON", '{"name":"x"}', "not exported by Fluxlab"],
  ["is nested 100,000 deep", "[".repeat(1e5) + "]".repeat(1e5), "not exported by Fluxlab"],
  ["is from a newer release", JSON.stringify({ ...version1, version: 2 }), "Its format is 2"],
  ["has no records", fileOf(null), 'no "records"'],
  ["has too many", fileOf({ ...Array(MOST_RECORDS + 1).fill(0) }), "limit of 5,000 records"],
  ["is too large", new Uint8Array(MOST_ARCHIVE_BYTES + 1), "limit of 30 MB"],
])("a file that %s is refused", async (_, content, message) => {
  await expect(importInto(browser().openTab(), content)).rejects.toThrow(message);
});

test("whatever replaces a part of a file, what is stored stays readable and is not lost", () => {
  const values = [...FILE.matchAll(/"[^"\n]*"|[\d.]+|true|false/g)];
  const replacements = fc.oneof(fc.json(), fc.string(), fc.constant("1e999"));
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...values), replacements, async (old, replacement) => {
      const file = FILE.slice(0, old.index) + replacement + FILE.slice(old.index + old[0].length);
      const { openTab } = browser();
      openTab().drafts.save(id, draft("mine"));
      await importInto(openTab(), file).catch((error) =>
        expect(error).toBeInstanceOf(ArchiveError),
      );
      const later = openTab();
      expect(exported(later).records[slots.draft(id).key]).toEqual(draft("mine"));
      expect(later.store.hasUnreadable).toBe(false);
    }),
    { seed: 1, numRuns: 400 },
  );
});
