/* How a loop finds that its collection has changed under it. */
import { ConcurrentModificationException } from "../lang/exceptions.ts";

/** Set on a collection that may change while it is iterated. */
export const CONCURRENT = Symbol("concurrent");

const additions = new WeakMap<object, number>();
const MORE_THAN_ANY_SIZE = 2 ** 32;

/** A list's size alone would hide a removal that an addition makes up for. */
export function noteAddition(list: unknown[]): void {
  const count = additions.get(list);
  if (count !== undefined) additions.set(list, count + 1);
}

/** A number that differs after each addition or removal. */
export function versionOf(collection: unknown[] | Set<unknown>): number {
  if (!Array.isArray(collection)) {
    return (collection as { map?: { changes?: number } }).map?.changes ?? collection.size;
  }
  if (!additions.has(collection)) additions.set(collection, 0);
  return additions.get(collection)! * MORE_THAN_ANY_SIZE + collection.length;
}

/** Reads a collection as a spliterator does: up to its first size, and failing after a change. */
export function failingFast<T>(values: Iterable<T>): Iterable<T> {
  if (!Array.isArray(values) && !(values instanceof Set)) return values;
  return {
    *[Symbol.iterator]() {
      if (CONCURRENT in values) return yield* Array.from(values);
      const version = versionOf(values);
      const items: T[] = Array.isArray(values) ? values : [...values];
      for (let index = 0, { length } = items; index < length; index++) {
        if (versionOf(values) !== version) throw new ConcurrentModificationException();
        yield items[index];
      }
    },
  };
}
