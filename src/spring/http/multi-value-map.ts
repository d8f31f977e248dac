import { ValueMap } from "../../jdk/maps.ts";

/** A map that keeps a list of values for each key: a form, a query, cookies. */
export class LinkedMultiValueMap<K = string, V = string> extends ValueMap<K, V[]> {
  constructor(entries: Iterable<readonly [K, V[]]> = []) {
    super(Array.from(entries, ([key, values]) => [key, [...values]]));
  }

  /** Adds one more value for a key. */
  add(key: K, value: V): void {
    this.addAll(key, [value]);
  }

  /** Adds several values for a key. */
  addAll(key: K, values: readonly V[]): void {
    super.set(key, [...(this.get(key) ?? []), ...values]);
  }

  /** Replaces a key's values. */
  override set(key: K, value: V | V[]): this {
    return super.set(key, Array.isArray(value) ? value : [value]);
  }

  /** A key's first value, or null. */
  getFirst(key: K): V | null {
    return this.get(key)?.[0] ?? null;
  }
}

/** A Java `Map`, or an object with the same entries. */
export type MapLike<V> = ReadonlyMap<string, V> | Readonly<Record<string, V>>;

export function entriesOf<V>(map: MapLike<V>): [string, V][] {
  return map instanceof Map ? [...map] : Object.entries(map);
}

export function isMapLike(value: unknown): value is MapLike<unknown> {
  return value instanceof Map || (value as object | null)?.constructor === Object;
}
