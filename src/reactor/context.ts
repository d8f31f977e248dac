import { NoSuchElementException } from "../jdk/exceptions.ts";
import { stringOf } from "../jdk/format.ts";
import { ValueMap } from "../jdk/maps.ts";
import { Optional } from "../jdk/optional.ts";
import { requireNonNull } from "../jdk/program-errors.ts";

/** Reactor has a class for each size up to this one, and prints its name. */
const LARGEST_SMALL_CONTEXT = 5;

/** A `Context` for reading only. */
export type ContextView = Omit<Context, "put" | "putAll" | "putNonNull" | "delete" | "readOnly">;

/**
 * Values that travel with a subscription, from the subscriber up to the source. A context never
 * changes: each write gives a new one.
 */
export class Context {
  readonly #entries: ValueMap<unknown, unknown>;

  private constructor(entries: Iterable<readonly [unknown, unknown]>) {
    this.#entries = new ValueMap();
    for (const [key, value] of entries) {
      this.#entries.set(requireNonNull(key, "key"), requireNonNull(value, "value"));
    }
  }

  /**
   * A context with nothing in it.
   * @example console.log(Context.empty());
   */
  static empty(): Context {
    return new Context([]);
  }

  /**
   * A context of keys and values in turn, or of a map's entries.
   * @example console.log(Context.of("user", "asha", "trace", 7));
   */
  static of(...keysAndValues: unknown[]): Context {
    const [only] = keysAndValues;
    if (only instanceof Context) return only;
    if (keysAndValues.length === 1) return new Context(only as Map<unknown, unknown>);
    const keys = keysAndValues.filter((_, index) => index % 2 === 0);
    return new Context(keys.map((key, index) => [key, keysAndValues[2 * index + 1]]));
  }

  /**
   * The value under a key. It throws `NoSuchElementException` if there is none.
   * @example console.log(Context.of("user", "asha").get("user"));
   */
  get<V = string>(key: unknown): V {
    if (this.hasKey(key)) return this.#entries.get(key) as V;
    const missing = `Context does not contain key: ${stringOf(key)}`;
    throw new NoSuchElementException(this.isEmpty() ? "Context is empty" : missing);
  }

  /**
   * The value under a key, or `fallback`.
   * @example console.log(Context.empty().getOrDefault("user", "guest"));
   */
  getOrDefault<V>(key: unknown, fallback: V): V {
    return (this.#entries.get(key) as V | undefined) ?? fallback;
  }

  /**
   * The value under a key, as an `Optional`.
   * @example console.log(Context.empty().getOrEmpty("user").isPresent());
   */
  getOrEmpty<V = string>(key: unknown): Optional<V> {
    return Optional.ofNullable(this.#entries.get(key) as V);
  }

  /**
   * Whether there is a value under a key.
   * @example console.log(Context.of("user", "asha").hasKey("user"));
   */
  hasKey(key: unknown): boolean {
    return this.#entries.get(key) !== undefined;
  }

  /**
   * Whether it holds nothing.
   * @example console.log(Context.empty().isEmpty());
   */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /**
   * The number of keys.
   * @example console.log(Context.of("user", "asha").size());
   */
  size(): number {
    return this.#entries.size;
  }

  /**
   * Calls `action` with each key and its value.
   * @example Context.of("user", "asha").forEach((key, value) => console.log(key, value));
   */
  forEach(action: (key: unknown, value: unknown) => void): void {
    for (const [key, value] of this.#entries) action(key, value);
  }

  /**
   * A context that has this value too.
   * @example console.log(Context.empty().put("user", "asha"));
   */
  put(key: unknown, value: unknown): Context {
    return new Context([...this.#entries, [key, value]]);
  }

  /**
   * Like `put`, but a null value changes nothing.
   * @example console.log(Context.empty().putNonNull("user", null));
   */
  putNonNull(key: unknown, value: unknown): Context {
    return value === null || value === undefined ? this : this.put(key, value);
  }

  /**
   * A context that has another's values too. Those win where both have a key.
   * @example console.log(Context.of("user", "asha").putAll(Context.of("trace", 7)));
   */
  putAll(other: ContextView): Context {
    return new Context([...this.#entries, ...(other as Context).#entries]);
  }

  /**
   * A context without this key.
   * @example console.log(Context.of("user", "asha").delete("user"));
   */
  delete(key: unknown): Context {
    const rest = new Context(this.#entries);
    rest.#entries.delete(key);
    return rest;
  }

  /**
   * This context, for reading only.
   * @example console.log(Context.of("user", "asha").readOnly().get("user"));
   */
  readOnly(): ContextView {
    return this;
  }

  toString(): string {
    const size = this.size() > LARGEST_SMALL_CONTEXT ? "N" : this.size();
    const pairs = [...this.#entries].map(([key, value]) => `${stringOf(key)}=${stringOf(value)}`);
    return `Context${size}{${pairs.join(", ")}}`;
  }
}
