import { decode, encode, type Slot } from "./format.ts";

const SET_ASIDE_KEY = "fluxlab/unreadable";

export type KeyValueStorage = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/** Stored text that is not a record of the current format. */
export interface Unreadable {
  key: string;
  text: string;
}

/**
 * Validated records in the browser's storage. What cannot be written stays in memory, and what
 * cannot be read is set aside before anything replaces it.
 */
export class Store {
  readonly #storage: () => KeyValueStorage;
  readonly #listeners = new Set<() => void>();
  readonly #decoded = new Map<string, { text: string; value: unknown }>();
  readonly #unsaved = new Map<string, unknown>();
  readonly #damaged = new Map<string, string>();

  /** Takes a function, because a browser that blocks storage throws when it is merely named. */
  constructor(storage: () => KeyValueStorage) {
    this.#storage = storage;
  }

  /** The same object is returned for as long as the record is unchanged. */
  read<T>(slot: Slot<T>): T | undefined {
    if (this.#unsaved.has(slot.key)) return this.#unsaved.get(slot.key) as T | undefined;
    const text = this.#textAt(slot.key);
    if (text === null) return undefined;

    const known = this.#decoded.get(slot.key);
    if (known?.text === text) return known.value as T | undefined;

    const value = decode(slot, text);
    this.#decoded.set(slot.key, { text, value });
    if (value === undefined) {
      this.#damaged.set(slot.key, text);
      // Reading happens while a page draws, when listeners must not be called.
      queueMicrotask(this.notify);
    }
    return value;
  }

  /** Writing `undefined` removes the record. */
  write<T>(slot: Slot<T>, value: T | undefined): void {
    this.read(slot);
    try {
      this.#setAside(slot.key);
      if (value === undefined) this.#storage().removeItem(slot.key);
      else this.#storage().setItem(slot.key, encode(value));
      this.#unsaved.delete(slot.key);
    } catch {
      if (!slot.isBookkeeping) this.#unsaved.set(slot.key, value);
    }
    this.notify();
  }

  /** Starts from what is stored now, so that another tab's change is not lost. */
  update<T>(slot: Slot<T>, change: (current: T | undefined) => T): void {
    this.write(slot, change(this.read(slot)));
  }

  /** The keys of all that is stored, and of the work that lives only in memory. */
  keys(): string[] {
    return [...new Set([...this.#storedKeys(), ...this.#unsaved.keys()])].toSorted();
  }

  /** Whether some work lives only in memory, because storage is full or blocked. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get hasUnreadable(): boolean {
    return this.#damaged.size > 0 || this.#textAt(SET_ASIDE_KEY) !== null;
  }

  /** All that could not be read, as one JSON `Unreadable` a line. */
  unreadableText(): string {
    const inPlace = [...this.#damaged].map(([key, text]) => lineFor({ key, text }));
    return (this.#textAt(SET_ASIDE_KEY) ?? "") + inPlace.join("");
  }

  discardUnreadable(): void {
    for (const [key, text] of this.#damaged) {
      if (this.#textAt(key) === text) this.#storage().removeItem(key);
    }
    this.#damaged.clear();
    this.#storage().removeItem(SET_ASIDE_KEY);
    this.notify();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Tells the listeners to read again. Call it when another tab has written. */
  readonly notify = (): void => {
    for (const listener of this.#listeners) listener();
  };

  #setAside(key: string): void {
    const text = this.#damaged.get(key);
    if (text === undefined) return;
    const earlier = this.#textAt(SET_ASIDE_KEY) ?? "";
    this.#storage().setItem(SET_ASIDE_KEY, earlier + lineFor({ key, text }));
    this.#damaged.delete(key);
  }

  #storedKeys(): string[] {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
    } catch {
      return [];
    }
  }

  #textAt(key: string): string | null {
    try {
      return this.#storage().getItem(key);
    } catch {
      return null;
    }
  }
}

function lineFor(unreadable: Unreadable): string {
  return `${JSON.stringify(unreadable)}\n`;
}
