import { slots, type Draft, type DraftId, type Version } from "./format.ts";
import type { Store } from "./store.ts";

export const VERSIONS_KEPT = 20;
const VERSION_CHARACTERS_KEPT = 600_000;

export function isSameDraft(a: Draft, b: Draft): boolean {
  return canonical(a) === canonical(b);
}

/** Validation reorders keys, so the order must not count. */
function canonical(draft: Draft): string {
  return JSON.stringify(draft, (_, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** One tab's drafts. Whatever is replaced, other than by this tab's typing, is kept as a version. */
export class Drafts {
  readonly #store: Store;
  /** Once a tab has edited a draft it goes on showing its own, whatever other tabs save. */
  readonly #own = new Map<string, Draft>();
  readonly #justReplaced = new Map<string, Version>();

  constructor(store: Store) {
    this.#store = store;
  }

  read(id: DraftId): Draft | undefined {
    const slot = slots.draft(id);
    return this.#own.get(slot.key) ?? this.#store.read(slot);
  }

  /** The draft that another tab has saved since this one last did, if any. */
  rival(id: DraftId): Draft | undefined {
    const slot = slots.draft(id);
    const own = this.#own.get(slot.key);
    const stored = this.#store.read(slot);
    return own && stored && !isSameDraft(own, stored) ? stored : undefined;
  }

  /** The version that `undo` would bring back. Any later edit ends the offer. */
  justReplaced(id: DraftId): Version | undefined {
    return this.#justReplaced.get(slots.draft(id).key);
  }

  save(id: DraftId, draft: Draft): void {
    const slot = slots.draft(id);
    const isFirstEdit = !this.#own.has(slot.key);
    const displaced = isFirstEdit ? this.#store.read(slot) : this.rival(id);
    if (displaced && !isSameDraft(displaced, draft)) {
      this.#keep(id, versionOf(displaced, isFirstEdit ? "edit" : "other-tab"));
    }
    this.#justReplaced.delete(slot.key);
    this.#own.set(slot.key, draft);
    this.#store.write(slot, draft);
  }

  /** Saves `draft` in place of `current`, which may be a starter that was never saved. */
  replace(id: DraftId, current: Draft, draft: Draft, replacedBy: Version["replacedBy"]): void {
    this.save(id, draft);
    if (isSameDraft(current, draft)) return;
    const version = versionOf(current, replacedBy);
    this.#justReplaced.set(slots.draft(id).key, version);
    this.#keep(id, version);
  }

  undo(id: DraftId): void {
    const version = this.justReplaced(id);
    if (version) this.save(id, version.draft);
  }

  /**
   * Takes in another browser's draft and its versions. That draft is shown if there was none here,
   * or if it grew out of the one here. The other of the two is kept as a version.
   */
  merge(id: DraftId, theirs: Draft | undefined, theirVersions: Version[]): "merged" | "kept-mine" {
    const mine = this.read(id);
    const myVersions = this.#store.read(slots.versions(id)) ?? [];
    const versions = [...myVersions, ...theirVersions];
    if (theirVersions.length > 0) {
      this.#setVersions(
        id,
        versions.toSorted((a, b) => b.replacedAt - a.replacedAt),
      );
    }
    if (!theirs || (mine && isSameDraft(mine, theirs))) return "merged";

    const takesTheirs = !mine || (holds(theirVersions, mine) && !holds(myVersions, theirs));
    if (!takesTheirs) {
      this.#keep(id, versionOf(theirs, "import"));
      return "kept-mine";
    }
    if (mine) this.#keep(id, versionOf(mine, "edit"));
    this.save(id, theirs);
    // This tab has not edited it, so its first edit will keep it as a version.
    this.#own.delete(slots.draft(id).key);
    return "merged";
  }

  #keep(id: DraftId, version: Version): void {
    this.#setVersions(id, [version, ...(this.#store.read(slots.versions(id)) ?? [])]);
  }

  #setVersions(id: DraftId, newestFirst: Version[]): void {
    const seen = new Set<string>();
    const distinct = newestFirst.filter(({ draft }) => {
      const text = canonical(draft);
      return !seen.has(text) && seen.add(text);
    });
    this.#store.write(slots.versions(id), newestThatFit(distinct));
  }
}

function holds(versions: Version[], wanted: Draft): boolean {
  return versions.some(({ draft }) => isSameDraft(draft, wanted));
}

/** Old versions must not fill the storage that drafts need. The newest is always kept. */
function newestThatFit(versions: Version[]): Version[] {
  let characters = 0;
  return versions.slice(0, VERSIONS_KEPT).filter(({ draft }, index) => {
    characters += draft.source.length;
    return index === 0 || characters <= VERSION_CHARACTERS_KEPT;
  });
}

function versionOf(draft: Draft, replacedBy: Version["replacedBy"]): Version {
  return { draft, replacedBy, replacedAt: Date.now() };
}
