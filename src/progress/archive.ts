import * as v from "valibot";
import type { Drafts } from "./drafts.ts";
import { FORMAT_VERSION, languageSchema, slots, type DraftId, type Slot } from "./format.ts";
import { type Kind, merge } from "./merge.ts";
import type { Store } from "./store.ts";
import { textOf } from "./text-file.ts";

/** Browsers store about five million characters for a site, so any export fits. */
export const MOST_ARCHIVE_BYTES = 30_000_000;
export const MOST_RECORDS = 5000;

const FORMAT = "fluxlab-export";

/** A file of saved work: each record's value, by its key in storage. */
export type Archive = Map<string, unknown>;

/** Why a file was not imported, in words for the learner. */
export class ArchiveError extends Error {}

export interface ImportReport {
  /** How many records were read. */
  merged: number;
  /** Drafts that both sides had changed. The file's is now one of their versions. */
  keptMine: DraftId[];
  /** The keys of records that are damaged, or of an unknown kind. */
  unreadable: string[];
}

interface Located {
  kind: Kind;
  slot: Slot<unknown>;
  draftId?: DraftId;
}

export function exportArchive(store: Store): string {
  const slotsInUse = store.keys().flatMap((key) => locate(key)?.slot ?? []);
  const records = Object.fromEntries(slotsInUse.map((slot) => [slot.key, store.read(slot)]));
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, records }, null, 2)}\n`;
}

export async function readArchive(file: Blob): Promise<Archive> {
  if (file.size > MOST_ARCHIVE_BYTES) {
    throw new ArchiveError(`It is over the limit of ${MOST_ARCHIVE_BYTES / 1e6} MB.`);
  }
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined) throw new ArchiveError("It is not UTF-8 text.");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) {
    throw new ArchiveError(`It is not JSON, or it is cut short: ${json.issues[0].received}.`);
  }

  const archive = json.output;
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), archive)) {
    throw new ArchiveError("It was not exported by Fluxlab.");
  }
  if (archive.version !== FORMAT_VERSION) {
    throw new ArchiveError(
      `Its format is ${archive.version}, and this Fluxlab reads ${FORMAT_VERSION}.`,
    );
  }
  if (!v.is(v.object({ records: v.looseObject({}) }), archive)) {
    throw new ArchiveError('It has no "records".');
  }
  const records = Object.entries(archive.records);
  if (records.length > MOST_RECORDS) {
    throw new ArchiveError(`It is over the limit of ${MOST_RECORDS.toLocaleString("en")} records.`);
  }
  return new Map(records);
}

/** Adds the archive to what is stored. Importing it a second time changes nothing. */
export function importArchive(archive: Archive, store: Store, drafts: Drafts): ImportReport {
  function theirs<T>({ key, schema }: Slot<T>): T | undefined {
    const result = v.safeParse(schema, archive.get(key), { abortEarly: true });
    return result.success ? result.output : undefined;
  }

  const unreadable: string[] = [];
  const draftIds = new Map<string, DraftId>();
  for (const key of archive.keys()) {
    const record = locate(key);
    const value = record && theirs(record.slot);
    if (!record || value === undefined) unreadable.push(key);
    else if (record.draftId) draftIds.set(slots.draft(record.draftId).key, record.draftId);
    else store.update(record.slot, (mine) => merge(record.kind, mine, value));
  }

  const keptMine: DraftId[] = [];
  for (const id of draftIds.values()) {
    const outcome = drafts.merge(id, theirs(slots.draft(id)), theirs(slots.versions(id)) ?? []);
    if (outcome === "kept-mine") keptMine.push(id);
  }
  return { merged: archive.size - unreadable.length, keptMine, unreadable };
}

/** What is stored at a key, if it is the learner's work. */
function locate(key: string): Located | undefined {
  const [, name, ...path] = key.split("/");
  const kinds = Object.keys(slots) as Kind[];
  const kind = kinds.find((known) => known === name);
  const located = kind && locateKind(kind, path);
  return located?.slot.key === key ? located : undefined;
}

function locateKind(kind: Kind, path: string[]): Located | undefined {
  if (kind === "running") return undefined;
  if (kind !== "draft" && kind !== "versions") return { kind, slot: slots[kind](path.join("/")) };
  const language = path.at(-1);
  if (!v.is(languageSchema, language)) return undefined;
  const draftId = { place: path.slice(0, -1).join("/"), language };
  return { kind, slot: slots[kind](draftId), draftId };
}
