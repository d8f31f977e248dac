import { equals, goesByValue, hashCode } from "./equality.ts";

/** A `Map` whose keys go by value, in the order of insertion: Java's `LinkedHashMap`. */
export class ValueMap<K, V> extends Map<K, V> {
  /** Counts additions and removals, so that a loop can tell that the map changed under it. */
  changes = 0;
  readonly #objectKeys = new Map<number, K[]>();

  constructor(entries: Iterable<readonly [K, V]> = []) {
    super();
    for (const [key, value] of entries) this.#put(key, value);
  }

  override get(key: K): V | undefined {
    return super.get(this.stored(key));
  }

  override has(key: K): boolean {
    return super.has(this.stored(key));
  }

  override set(key: K, value: V): this {
    this.#put(key, value);
    return this;
  }

  override delete(key: K): boolean {
    const stored = this.stored(key);
    if (!super.delete(stored)) return false;
    this.changes++;
    const alike = goesByValue(stored) ? this.#objectKeys.get(hashCode(stored)) : undefined;
    alike?.splice(alike.indexOf(stored), 1);
    return true;
  }

  override clear(): void {
    super.clear();
    this.changes++;
    this.#objectKeys.clear();
  }

  /** The keys in the order of iteration. */
  protected order(): Iterable<K> {
    return super.keys();
  }

  /** The key in this map that equals `key`, or else `key` itself. */
  protected stored(key: K): K {
    if (!goesByValue(key)) return key;
    return this.#objectKeys.get(hashCode(key))?.find((other) => equals(key, other)) ?? key;
  }

  override keys(): MapIterator<K> {
    return [...this.order()].values();
  }

  override values(): MapIterator<V> {
    return Array.from(this.order(), (key) => super.get(key)!).values();
  }

  override entries(): MapIterator<[K, V]> {
    return Array.from(this.order(), (key): [K, V] => [key, super.get(key)!]).values();
  }

  override [Symbol.iterator](): MapIterator<[K, V]> {
    return this.entries();
  }

  override forEach(visit: (value: V, key: K, map: Map<K, V>) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }

  #put(key: K, value: V): void {
    const stored = this.stored(key);
    if (!super.has(stored)) {
      this.changes++;
      if (goesByValue(key)) {
        const hash = hashCode(key);
        this.#objectKeys.set(hash, [...(this.#objectKeys.get(hash) ?? []), key]);
      }
    }
    super.set(stored, value);
  }
}

const LOAD_FACTOR = 0.75;

/** Java's `HashMap`: keys go by value, and come in the order of its table. */
export class HashMap<K, V> extends ValueMap<K, V> {
  protected capacity: number;
  /** Every key, in the order that those which share a bucket have there. */
  protected readonly ranks = new Map<K, number>();

  constructor(capacity = 16) {
    super();
    this.capacity = 2 ** Math.ceil(Math.log2(Math.max(capacity, 1)));
  }

  override set(key: K, value: V): this {
    if (this.#add(key, value, this.changes + 1)) this.grow();
    return this;
  }

  /** Sets a key as `computeIfAbsent` and `merge` do: they grow first, and add at the front. */
  setComputed(key: K, value: V): void {
    this.grow();
    this.#add(key, value, -this.changes - 1);
  }

  override delete(key: K): boolean {
    this.ranks.delete(this.stored(key));
    return super.delete(key);
  }

  override clear(): void {
    this.ranks.clear();
    super.clear();
  }

  protected bucketOf(key: K): number {
    const hash = hashCode(key);
    return (hash ^ (hash >>> 16)) & (this.capacity - 1);
  }

  protected override order(): K[] {
    const places = Array.from(this.ranks, ([key, rank]) => ({
      key,
      rank,
      bucket: this.bucketOf(key),
    }));
    return places.sort((a, b) => a.bucket - b.bucket || a.rank - b.rank).map(({ key }) => key);
  }

  #add(key: K, value: V, rank: number): boolean {
    const { size } = this;
    super.set(key, value);
    if (this.size > size) this.ranks.set(key, rank);
    return this.size > size;
  }

  protected grow(): void {
    if (this.size > this.capacity * LOAD_FACTOR) this.capacity *= 2;
  }
}

/** A `Set` whose members go by value, in the order of its map: `new ValueSet(new HashMap())`. */
export class ValueSet<T> extends Set<T> {
  constructor(readonly map: Map<T, unknown> = new ValueMap()) {
    super();
  }

  override get size(): number {
    return this.map.size;
  }

  override has(value: T): boolean {
    return this.map.has(value);
  }

  override add(value: T): this {
    if (!this.map.has(value)) this.map.set(value, true);
    return this;
  }

  override delete(value: T): boolean {
    return this.map.delete(value);
  }

  override clear(): void {
    this.map.clear();
  }

  override keys(): SetIterator<T> {
    return this.map.keys();
  }

  override values(): SetIterator<T> {
    return this.map.keys();
  }

  override [Symbol.iterator](): SetIterator<T> {
    return this.map.keys();
  }

  override forEach(visit: (value: T, same: T, set: Set<T>) => void): void {
    for (const value of this) visit(value, value, this);
  }
}
