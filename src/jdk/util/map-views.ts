import { equals, hashCode } from "../equality.ts";
import { UnsupportedOperationException } from "../exceptions.ts";
import { text } from "../lang/text.ts";
import { HashMap, ValueMap, ValueSet } from "../maps.ts";
import { changing, concurrent } from "./collections.ts";
import type { Order } from "./functions.ts";
import { CONCURRENT } from "./modification.ts";

export type AnyMap = Map<unknown, unknown>;

/** Java's `Map.Entry`. One that comes from a map writes through to it. */
export class Entry {
  constructor(
    private readonly key: unknown,
    private value: unknown,
    private readonly map?: AnyMap,
  ) {}

  getKey(): unknown {
    return this.key;
  }

  getValue(): unknown {
    return this.value;
  }

  setValue(value: unknown): unknown {
    if (!this.map) throw new UnsupportedOperationException("not supported");
    const old = this.value;
    changing(this.map).set(this.key, (this.value = value));
    return old;
  }

  equals(other: unknown): boolean {
    return other instanceof Entry && equals([this.key, this.value], [other.key, other.value]);
  }

  hashCode(): number {
    return hashCode(this.key) ^ hashCode(this.value);
  }

  toString(): string {
    return `${text(this.key)}=${text(this.value)}`;
  }

  toJSON(): AnyMap {
    return new Map([[this.key, this.value]]);
  }
}

/** A map's keys, values or entries: it follows the map, and what is removed leaves the map. */
export class MapView extends ValueSet<unknown> {
  constructor(
    map: AnyMap,
    private readonly part: "key" | "value" | "entry",
  ) {
    super(map);
    if (CONCURRENT in map) concurrent(this);
  }

  override has(item: unknown): boolean {
    return this.#keysOf(item).length > 0;
  }

  override add(): never {
    throw new UnsupportedOperationException();
  }

  override delete(item: unknown): boolean {
    const keys = this.#keysOf(item);
    return keys.length > 0 && changing(this.map).delete(keys[0]);
  }

  override [Symbol.iterator](): SetIterator<unknown> {
    const { map, part } = this;
    if (part !== "entry") return part === "key" ? map.keys() : map.values();
    return Array.from(map, ([key, value]) => new Entry(key, value, map)).values();
  }

  #keysOf(item: unknown): unknown[] {
    const { map, part } = this;
    if (part === "value") return [...map.keys()].filter((key) => equals(item, map.get(key)));
    if (part === "key") return map.has(item) ? [item] : [];
    const isThere =
      item instanceof Entry &&
      map.has(item.getKey()) &&
      equals(item.getValue(), map.get(item.getKey()));
    return isThere ? [item.getKey()] : [];
  }
}

/** Java's `TreeMap`: keys are the same when they compare as equal. */
export class SortedMap extends ValueMap<unknown, unknown> {
  constructor(private readonly comparator: Order) {
    super();
  }

  protected override stored(key: unknown): unknown {
    this.comparator(key, key);
    return [...super.order()].find((other) => this.comparator(key, other) === 0) ?? key;
  }

  protected override order(): unknown[] {
    return [...super.order()].sort(this.comparator);
  }
}

/** Java's `ConcurrentHashMap`, which grows one key sooner than a `HashMap`, and reorders as it does. */
export class ConcurrentTable extends HashMap<unknown, unknown> {
  readonly [CONCURRENT] = true;

  protected override grow(): void {
    if (this.size < this.capacity * 0.75) return;
    const chains = new Map<number, unknown[]>();
    for (const key of this.order())
      chains.set(this.bucketOf(key), [...(chains.get(this.bucketOf(key)) ?? []), key]);
    this.capacity *= 2;
    for (const chain of chains.values()) {
      // The last keys that stay together keep their order. Those before them are reversed.
      const run =
        chain.findLastIndex((key) => this.bucketOf(key) !== this.bucketOf(chain.at(-1))) + 1;
      [...chain.slice(0, run).reverse(), ...chain.slice(run)].forEach((key, rank) =>
        this.ranks.set(key, rank),
      );
    }
  }
}
