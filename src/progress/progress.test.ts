import { describe, expect, test } from "vitest";
import { isSameDraft, VERSIONS_KEPT } from "./drafts.ts";
import { browser, draft, id } from "./fixtures/browser.ts";
import version1 from "./fixtures/version-1.json";
import { slots, type Draft, type Slot } from "./format.ts";
import { Store } from "./store.ts";

test("version 1 of every kind of record is read whole", () => {
  const stored = Object.entries(version1).map(([key, record]) => [key, JSON.stringify(record)]);
  const { store } = browser(Object.fromEntries(stored)).openTab();
  const all: Slot<unknown>[] = [
    slots.settings(),
    slots.draft(id),
    slots.versions(id),
    slots.running(id),
    slots.problem("bed-desk"),
    slots.quiz("webclient-tour"),
    slots.exam(),
    slots.missed(),
    slots.lastVisit(),
  ];

  expect(all).toHaveLength(Object.keys(slots).length);
  expect(all.map((slot) => store.read(slot))).toEqual(Object.values(version1).map((r) => r.value));
  expect(store.hasUnreadable).toBe(false);
});

describe.each([
  ["cut short", '{"version":1,"value":{"sour'],
  ["of the wrong shape", '{"version":1,"value":{"source":7}}'],
  ["from a newer release", JSON.stringify({ version: 2, value: draft("new") })],
  ["empty", ""],
])("a record that is %s", (_, text) => {
  const { key } = slots.draft(id);

  test("is reported, and outlives the draft that replaces it", () => {
    const { openTab } = browser({ [key]: text });
    const first = openTab();
    expect(first.drafts.read(id)).toBeUndefined();
    expect(first.store.hasUnreadable).toBe(true);
    first.drafts.save(id, draft("fresh"));

    const later = openTab();
    expect(later.drafts.read(id)).toEqual(draft("fresh"));
    expect(JSON.parse(later.store.unreadableText())).toEqual({ key, text });
  });

  test("goes only when the learner discards it", () => {
    const { items, openTab } = browser({ [key]: text });
    const { store, drafts } = openTab();
    drafts.read(id);
    store.discardUnreadable();
    expect([items.size, store.hasUnreadable]).toEqual([0, false]);
  });
});

test("full storage is reported, work goes on in memory, and saving resumes", () => {
  const { disk, openTab } = browser();
  const { store, drafts } = openTab();
  disk.isFull = true;
  store.write(slots.running(id), true);
  expect(store.hasUnsaved).toBe(false);
  drafts.save(id, draft("a"));
  expect([drafts.read(id), store.hasUnsaved]).toEqual([draft("a"), true]);

  disk.isFull = false;
  drafts.save(id, draft("ab"));
  expect([openTab().drafts.read(id), store.hasUnsaved]).toEqual([draft("ab"), false]);
});

test("blocked storage is reported, and work goes on in memory", () => {
  const store = new Store(() => {
    throw new Error("SecurityError");
  });
  store.write(slots.settings(), { theme: "dark" });
  expect([store.read(slots.settings()), store.hasUnsaved]).toEqual([{ theme: "dark" }, true]);
});

test("two tabs on one draft each keep their own text, and neither loses the other's", () => {
  const { openTab } = browser();
  const [left, right] = [openTab(), openTab()];
  left.drafts.save(id, draft("left"));
  right.drafts.save(id, draft("right"));
  expect([left.drafts.read(id), left.drafts.rival(id)]).toEqual([draft("left"), draft("right")]);

  left.drafts.save(id, draft("left again"));
  expect(right.drafts.read(id)).toEqual(draft("right"));
  expect(openTab().versions()).toEqual(["right", "left"]);
});

test("two tabs add to one record of progress", () => {
  const { openTab } = browser();
  const [left, right] = [openTab().store, openTab().store];
  right.read(slots.settings());
  left.update(slots.settings(), (now) => ({ ...now, theme: "dark" as const }));
  right.update(slots.settings(), (now) => ({ ...now, language: "java" as const }));
  expect(left.read(slots.settings())).toEqual({ theme: "dark", language: "java" });
});

test("typing keeps no versions; replacing keeps the newest ones", () => {
  const { drafts, versions } = browser().openTab();
  drafts.save(id, draft("a"));
  drafts.save(id, draft("ab"));
  expect(versions()).toBeUndefined();

  for (let n = 0; n <= VERSIONS_KEPT; n++) {
    drafts.replace(id, drafts.read(id)!, draft(`${n}`), "file");
  }
  expect(versions()).toHaveLength(VERSIONS_KEPT);
  expect(versions()?.[0]).toBe(`${VERSIONS_KEPT - 1}`);
});

test("long versions give way, so that they cannot fill the storage", () => {
  const { drafts, versions } = browser().openTab();
  for (const letter of "abc") drafts.replace(id, draft(letter.repeat(250_000)), draft(""), "file");
  expect(versions()?.map((source) => source[0])).toEqual(["c", "b"]);
});

test("a replacement can be undone until the next edit, and stays in the versions after it", () => {
  const { drafts, versions } = browser().openTab();
  drafts.replace(id, draft("mine"), draft("solution"), "solution");
  drafts.undo(id);
  expect(drafts.read(id)).toEqual(draft("mine"));

  drafts.replace(id, draft("mine"), draft("starter"), "reset");
  drafts.save(id, draft("starter, edited"));
  expect([drafts.justReplaced(id), versions()]).toEqual([undefined, ["mine"]]);
});

test("drafts are compared by content, whatever the order of their fields", () => {
  const withFault = (fault: Draft["faults"][number]) => ({ ...draft(""), faults: [fault] });
  const slow = withFault({ endpoint: "e", jitter: 1, latency: 2 });
  expect(isSameDraft(slow, withFault({ latency: 2, jitter: 1, endpoint: "e" }))).toBe(true);
  expect(isSameDraft(slow, withFault({ latency: 3, jitter: 1, endpoint: "e" }))).toBe(false);
});
