import { IllegalArgumentException, IllegalStateException } from "../exceptions.ts";
import { type JavaArray, spread } from "../lang/arrays.ts";
import { atOnce } from "../lang/methods.ts";
import { ValueSet } from "../maps.ts";
import { Optional } from "../optional.ts";
import { after, perform, type Steps } from "../steps.ts";
import { each, restricted, toArray } from "./collections.ts";
import { type Lambda, type Order, orderOf } from "./functions.ts";

export const END = Symbol("end");

/** Gives a stream's next element, or `END`. Any lambda on the way may block. */
export type Pull = () => Steps<unknown>;

export interface Collector {
  supplier(): Lambda;
  accumulator(): Lambda;
  finisher(): Lambda;
}

/** Java's sequential stream: lazy, and each element goes the whole way before the next starts. */
export class Stream {
  #pull?: Pull;

  constructor(pull: Pull) {
    this.#pull = pull;
  }

  static over(items: Iterable<unknown>): Stream {
    return new Stream(pullFrom(items));
  }

  /** Takes the elements, which can be done once. */
  take(): Pull {
    const pull = this.#pull;
    if (!pull) throw new IllegalStateException("stream has already been operated upon or closed");
    this.#pull = undefined;
    return pull;
  }

  /** A stream of the same kind. */
  protected like(pull: Pull): Stream {
    return new Stream(pull);
  }

  /** The elements as `step` changes them. It gives `END` to stop, or undefined to pass one over. */
  protected through(step: (item: unknown) => unknown): Pull {
    const pull = this.take();
    return function* (): Steps<unknown> {
      for (let item = yield* pull(); item !== END; item = yield* pull()) {
        const result: unknown = yield step(item);
        if (result !== undefined) return result;
      }
      return END;
    };
  }

  map(mapper: Lambda): Stream {
    return this.like(this.through((item) => after(mapper(item), (result) => result ?? null)));
  }

  filter(test: Lambda): Stream {
    return this.like(
      this.through((item) => after(test(item), (passes) => (passes ? item : undefined))),
    );
  }

  peek(action: Lambda): Stream {
    return this.map((item) => after(action(item), () => item));
  }

  takeWhile(test: Lambda): Stream {
    return this.like(this.through((item) => after(test(item), (passes) => (passes ? item : END))));
  }

  dropWhile(test: Lambda): Stream {
    let isOpen = false;
    return this.filter((item) => isOpen || after(test(item), (passes) => (isOpen = !passes)));
  }

  distinct(): Stream {
    const seen = new ValueSet();
    return this.filter((item) => !seen.has(item) && seen.add(item));
  }

  skip(count: number): Stream {
    if (count < 0) throw new IllegalArgumentException(String(count));
    let skipped = 0;
    return this.filter(() => skipped++ >= count);
  }

  limit(count: number): Stream {
    if (count < 0) throw new IllegalArgumentException(String(count));
    const pull = this.take();
    let taken = 0;
    return this.like(function* (): Steps<unknown> {
      return taken++ < count ? yield* pull() : END;
    });
  }

  flatMap(mapper: Lambda): Stream {
    const outer = this.take();
    let inner = pullFrom([]);
    return this.like(function* (): Steps<unknown> {
      for (let item = yield* inner(); ; item = yield* inner()) {
        if (item !== END) return item;
        const next = yield* outer();
        if (next === END) return END;
        inner = ((yield mapper(next)) as Stream | null)?.take() ?? pullFrom([]);
      }
    });
  }

  sorted(order?: Order): Stream {
    const pull = this.take();
    let rest: Pull | undefined;
    return this.like(function* (): Steps<unknown> {
      rest ??= pullFrom((yield* gather(pull)).sort(orderOf(order)));
      return yield* rest();
    });
  }

  forEach(action: Lambda): unknown {
    return perform(this.through((item) => after(action(item), () => undefined))());
  }

  forEachOrdered(action: Lambda): unknown {
    return this.forEach(action);
  }

  /** Ends the stream with a result made from all of its elements. */
  protected all<R>(finish: (items: unknown[]) => R): unknown {
    return after(perform(gather(this.take())), finish);
  }

  toList(): unknown {
    return this.all((items) => restricted(items));
  }

  toArray(model?: Lambda<JavaArray>): unknown {
    return this.all((items) => toArray(items, model));
  }

  count(): unknown {
    return this.all((items) => items.length);
  }

  collect(collector: Collector | Lambda, accumulator?: Lambda): unknown {
    const isCollector = typeof collector !== "function";
    const container = isCollector ? collector.supplier()() : collector();
    const add = isCollector ? collector.accumulator() : accumulator!;
    const done = this.forEach((item) => add(container, item));
    return after(done, () => (isCollector ? collector.finisher()(container) : container));
  }

  reduce(...args: unknown[]): unknown {
    const hasStart = args.length > 1;
    const combine = args[hasStart ? 1 : 0] as Lambda;
    let total = hasStart ? args[0] : END;
    const done = this.forEach((item) =>
      after(total === END ? item : combine(total, item), (next) => (total = next)),
    );
    return after(done, () => (hasStart ? total : this.maybe(total)));
  }

  min(order?: Order): unknown {
    return this.reduce((a: unknown, b: unknown) => (orderOf(order)(a, b) <= 0 ? a : b));
  }

  max(order?: Order): unknown {
    return this.reduce((a: unknown, b: unknown) => (orderOf(order)(a, b) >= 0 ? a : b));
  }

  findFirst(): unknown {
    return after(perform(this.take()()), (item) => this.maybe(item));
  }

  findAny(): unknown {
    return this.findFirst();
  }

  anyMatch(test: Lambda): unknown {
    return after(perform(this.filter(test).take()()), (item) => item !== END);
  }

  noneMatch(test: Lambda): unknown {
    return after(this.anyMatch(test), (found) => !found);
  }

  allMatch(test: Lambda): unknown {
    return this.noneMatch((item) => after(test(item), (passes) => !passes));
  }

  protected maybe(item: unknown): Optional<unknown> {
    return item === END ? Optional.empty() : Optional.of(item);
  }

  /** For `Flux.fromStream`. */
  *[Symbol.iterator](): Iterator<unknown> {
    const pull = this.take();
    const next = (): unknown => atOnce(perform(pull()), "a Stream that a Flux reads");
    for (let item = next(); item !== END; item = next()) yield item;
  }
}

export function pullFrom(items: Iterable<unknown>): Pull {
  let iterator: Iterator<unknown> | undefined;
  // oxlint-disable-next-line require-yield -- A source has nothing to wait for.
  return function* (): Steps<unknown> {
    const { done, value } = (iterator ??= each(items)[Symbol.iterator]()).next();
    return done ? END : value;
  };
}

function* gather(pull: Pull): Steps<unknown[]> {
  const items: unknown[] = [];
  for (let item = yield* pull(); item !== END; item = yield* pull()) items.push(item);
  return items;
}

/** The static methods of a kind of stream. `lap` counts towards the limit on endless loops. */
export function sources(make: (pull: Pull) => Stream, lap: () => void) {
  const generate = (next: Lambda): Stream =>
    make(function* (): Steps<unknown> {
      lap();
      return yield next();
    });
  return {
    of: (...items: unknown[]) => make(pullFrom(spread(items))),
    ofNullable: (item: unknown) => make(pullFrom(item === null ? [] : [item])),
    empty: () => make(pullFrom([])),
    concat: (...streams: Stream[]) =>
      make(
        Stream.over(streams)
          .flatMap((stream) => stream)
          .take(),
      ),
    generate,
    iterate(seed: unknown, ...lambdas: Lambda[]): Stream {
      let last: unknown = END;
      const all = generate(() =>
        after(last === END ? seed : lambdas.at(-1)!(last), (next) => (last = next)),
      );
      return lambdas.length === 2 ? all.takeWhile(lambdas[0]) : all;
    },
  };
}
