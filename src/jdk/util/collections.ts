/* What lists, queues and sets have in common. A list or a queue is an array, and a set a `Set`. */
import { equals } from "../equality.ts";
import {
  IllegalStateException,
  NoSuchElementException,
  NullPointerException,
  UnsupportedOperationException,
} from "../exceptions.ts";
import { arrayOf, JavaArray } from "../lang/arrays.ts";
import { ConcurrentModificationException } from "../lang/exceptions.ts";
import type { Methods } from "../lang/methods.ts";
import { notSimulated, UsageError } from "../program-errors.ts";
import { perform, type Steps } from "../steps.ts";
import type { Lambda } from "./functions.ts";
import { CONCURRENT, noteAddition, versionOf } from "./modification.ts";
import { Stream } from "./stream.ts";

export type Collection = unknown[] | Set<unknown>;

/** Set on a collection that refuses changes, to how far it does. */
export const RESTRICTION = Symbol("restriction");

/** Set on a collection that throws at a null, to when it does. */
const NULLS = Symbol("nulls");

type NullUse = "added" | "looked up";

export type Restriction = "read-only" | "fixed-size" | "sublist";

export function restricted<T extends object>(
  collection: T,
  restriction: Restriction = "read-only",
): T {
  return Object.defineProperty(collection, RESTRICTION, { value: restriction });
}

export function concurrent<T extends object>(collection: T): T {
  return Object.defineProperty(collection, CONCURRENT, { value: true });
}

/** One that refuses to look a null up refuses to add it too. */
export function refusingNull<T extends object>(collection: T, when: NullUse = "looked up"): T {
  return Object.defineProperty(collection, NULLS, { value: when });
}

/** The value, once the collection is sure to take it. */
export function allowedIn<T>(collection: object, value: T, use: NullUse = "looked up"): T {
  const refused = value === null && (collection as { [NULLS]?: NullUse })[NULLS];
  if (refused === use || refused === "looked up") throw new NullPointerException();
  return value;
}

export function restrictionOf(collection: object): Restriction | undefined {
  return (collection as { [RESTRICTION]?: Restriction })[RESTRICTION];
}

/** The collection, once it is sure to allow a change. */
export function changing<T extends object>(collection: T, keepsSize = false): T {
  const restriction = restrictionOf(collection);
  if (restriction === "sublist")
    throw notSimulated("Changing a list through subList() or reversed()");
  if (!restriction || (keepsSize && restriction === "fixed-size")) return collection;
  throw new UnsupportedOperationException();
}

export function sizeOf(collection: Collection): number {
  return Array.isArray(collection) ? collection.length : collection.size;
}

function contains(collection: Collection, value: unknown): boolean {
  allowedIn(collection, value);
  return Array.isArray(collection)
    ? collection.some((item) => equals(value, item))
    : collection.has(value);
}

export function add(collection: Collection, value: unknown): boolean {
  const size = sizeOf(changing(collection));
  allowedIn(collection, value, "added");
  if (Array.isArray(collection)) {
    collection.push(value);
    noteAddition(collection);
  } else collection.add(value);
  return sizeOf(collection) > size;
}

function remove(collection: Collection, value: unknown): boolean {
  if (!Array.isArray(collection)) return changing(collection).delete(value);
  const index = changing(collection).findIndex((item) => equals(value, item));
  return index >= 0 && collection.splice(index, 1).length > 0;
}

function* removeIf(collection: Collection, test: Lambda): Steps<boolean> {
  const items = [...changing(collection)];
  const goes: boolean[] = [];
  for (const item of items) goes.push(yield test(item));
  if (Array.isArray(collection)) {
    collection.length = 0;
    items.forEach((item, i) => goes[i] || collection.push(item));
  } else items.forEach((item, i) => goes[i] && collection.delete(item));
  return goes.includes(true);
}

/** Java's iterator, which fails if its collection changes under it. */
class CollectionIterator {
  #items: unknown[];
  #version: number;
  #next = 0;
  #canRemove = false;

  constructor(private readonly collection: Collection) {
    const isLive = Array.isArray(collection) && !(CONCURRENT in collection);
    this.#items = isLive ? collection : [...collection];
    this.#version = versionOf(collection);
  }

  hasNext(): boolean {
    return this.#next !== this.#items.length;
  }

  next(): unknown {
    const { collection } = this;
    if (versionOf(collection) !== this.#version && !(CONCURRENT in collection))
      throw new ConcurrentModificationException();
    if (!this.hasNext()) throw new NoSuchElementException();
    this.#canRemove = true;
    return this.#items[this.#next++];
  }

  remove(): void {
    const collection = changing(this.collection);
    if (!this.#canRemove) throw new IllegalStateException();
    this.#canRemove = false;
    if (collection === this.#items) this.#items.splice(--this.#next, 1);
    else remove(collection, this.#items[this.#next - 1]);
    this.#version = versionOf(collection);
  }

  forEachRemaining(action: Lambda): unknown {
    return perform(forEach(drain(this), action));
  }
}

export function* drain(iterator: { hasNext(): boolean; next(): unknown }): Iterable<unknown> {
  while (iterator.hasNext()) yield iterator.next();
}

/** What a for-each loop goes through. */
export function each(source: unknown): Iterable<unknown> {
  if (source === null) throw new NullPointerException("Cannot loop over null");
  if (source instanceof JavaArray) return source;
  if (Array.isArray(source) || source instanceof Set) return drain(new CollectionIterator(source));
  if (typeof source === "object" && Symbol.iterator in source && !(source instanceof Map)) {
    return source as Iterable<unknown>;
  }
  throw new UsageError("A for-each loop needs an array or an Iterable.");
}

export function* forEach(items: Iterable<unknown>, action: Lambda): Steps<void> {
  for (const item of items) yield action(item);
}

export function toArray(items: unknown[], model?: JavaArray | Lambda<JavaArray>): JavaArray {
  return arrayOf((typeof model === "function" ? model(0) : model)?.element ?? "Object", items);
}

export const COLLECTION_METHODS = {
  size: sizeOf,
  isEmpty: (self) => sizeOf(self) === 0,
  contains,
  containsAll: (self, other: Collection) => [...other].every((item) => contains(self, item)),
  add,
  addAll: (self, other: Collection) => [...other].map((item) => add(self, item)).includes(true),
  remove,
  removeIf: (self, test: Lambda) => perform(removeIf(self, test)),
  removeAll: (self, other: Collection) => perform(removeIf(self, (item) => contains(other, item))),
  retainAll: (self, other: Collection) => perform(removeIf(self, (item) => !contains(other, item))),
  clear: (self) => void perform(removeIf(self, () => true)),
  iterator: (self) => new CollectionIterator(self),
  forEach: (self, action: Lambda) => perform(forEach(each(self), action)),
  stream: (self) => Stream.over(self),
  toArray: (self, model?: JavaArray) => toArray([...self], model),
} satisfies Methods<Collection>;
