import { BoxedDouble } from "../boxed.ts";
import { ints, longs, to } from "../lang/arithmetic.ts";
import { arrayOf, JavaArray } from "../lang/arrays.ts";
import type { Methods } from "../lang/methods.ts";
import { text } from "../lang/text.ts";
import { Optional } from "../optional.ts";
import { after } from "../steps.ts";
import type { Lambda } from "./functions.ts";
import { END, type Pull, pullFrom, sources, Stream } from "./stream.ts";

export type NumberKind = "int" | "long" | "double";

/** `OptionalInt`, `OptionalLong` and `OptionalDouble`. */
class OptionalNumber extends Optional<unknown> {
  constructor(
    private readonly kind: NumberKind,
    value: unknown,
  ) {
    super(value);
  }

  getAsInt = (): unknown => this.get();
  getAsLong = this.getAsInt;
  getAsDouble = this.getAsInt;

  override orElse(other: unknown): unknown {
    return to[this.kind](super.orElse(other));
  }

  override toString(): string {
    const name = `Optional${this.kind[0].toUpperCase()}${this.kind.slice(1)}`;
    return this.isEmpty() ? `${name}.empty` : `${name}[${text(this.get())}]`;
  }
}

/** As the JDK adds: ints wrap, and doubles carry their rounding error along. */
export function sumOf(kind: NumberKind, items: unknown[]): unknown {
  if (kind !== "double")
    return items.reduce((total, item) => (kind === "int" ? ints : longs)["+"](total, item), 0);
  let sum = 0;
  let error = 0;
  for (const item of items) {
    const corrected = Number(item) - error;
    const next = sum + corrected;
    error = next - sum - corrected;
    sum = next;
  }
  return new BoxedDouble(
    Number.isNaN(error) ? items.reduce<number>((a, b) => a + Number(b), 0) : sum - error,
  );
}

export function averageOf(items: unknown[]): BoxedDouble {
  return new BoxedDouble(Number(sumOf("double", items)) / Math.max(items.length, 1));
}

/** `IntStream`, `LongStream` and `DoubleStream`. */
export class NumberStream extends Stream {
  constructor(
    private readonly kind: NumberKind,
    pull: Pull,
  ) {
    super(pull);
  }

  protected override like(pull: Pull): Stream {
    return new NumberStream(this.kind, pull);
  }

  protected override maybe(item: unknown): Optional<unknown> {
    return new OptionalNumber(this.kind, item === END ? null : item);
  }

  override map(mapper: Lambda): Stream {
    return super.map((item) => after(mapper(item), to[this.kind] as Lambda));
  }

  override toArray(): unknown {
    return this.all((items) => arrayOf(this.kind, items));
  }

  boxed(): Stream {
    return new Stream(this.take());
  }

  mapToObj(mapper: Lambda): Stream {
    return this.boxed().map(mapper);
  }

  sum(): unknown {
    return this.all((items) => sumOf(this.kind, items));
  }

  average(): unknown {
    return this.all(
      (items) => new OptionalNumber("double", items.length > 0 ? averageOf(items) : null),
    );
  }
}

export function numbers(kind: NumberKind, items: Iterable<unknown>): NumberStream {
  return new NumberStream(kind, pullFrom(items));
}

const mapTo =
  (kind: NumberKind) =>
  (self: Stream, mapper: Lambda = (item) => item) =>
    new NumberStream(kind, self.take()).map(mapper);

/** The ways from any stream to one of numbers. */
export const STREAM_METHODS: Methods<Stream> = {
  mapToInt: mapTo("int"),
  mapToLong: mapTo("long"),
  mapToDouble: mapTo("double"),
  asLongStream: mapTo("long"),
  asDoubleStream: mapTo("double"),
};

export function numberSources(kind: NumberKind, lap: () => void) {
  const common = sources((pull) => new NumberStream(kind, pull).map((item) => item), lap);
  function* count(from: number, end: number): Iterable<number> {
    for (let i = from; i < end; i++, lap()) yield i;
  }
  return {
    ...common,
    of: (...items: unknown[]) => common.of(...(items[0] instanceof JavaArray ? items[0] : items)),
    range: (from: unknown, end: unknown) => numbers(kind, count(Number(from), Number(end))),
    rangeClosed: (from: unknown, last: unknown) =>
      numbers(kind, count(Number(from), Number(last) + 1)),
  };
}
