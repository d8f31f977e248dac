/* Operators that boil a source down to one result. */
import { count as rxCount, ignoreElements as rxIgnoreElements, takeLast, toArray } from "rxjs";
import { IndexOutOfBoundsException, NoSuchElementException } from "../../jdk/exceptions.ts";
import { Optional } from "../../jdk/optional.ts";
import type { Combiner, Predicate, Supplier } from "../callbacks.ts";
import { Arbiter, Inlet, Pending } from "../core/demand.ts";
import { operator, piped, type Upstream } from "../core/operator.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { accumulate } from "./map.ts";
import { just } from "./sources.ts";

interface Reducer<T, R> {
  /** `answer` cancels the source and gives the result early. */
  next(value: T, answer: (result: R) => void): void;
  /** `resolve` gives the result once it has been requested. */
  complete(resolve: (result: R) => void): void;
}

/** The first request, of any size, asks the source for everything. */
function reduction<T, R>(
  source: Stage<T>,
  define: (out: Outlet<R>, upstream: Upstream) => Reducer<T, R>,
): Stage<R> {
  return operator(source, (out, upstream) => {
    const reducer = define(out, upstream);
    const pending = new Pending(out);
    const answer = (result: R): void => {
      upstream.cancel();
      out.completeWith(result);
    };
    return {
      request() {
        const isFirst = !pending.isRequested && !pending.hasResult;
        pending.request();
        if (isFirst) upstream.request(Infinity);
      },
      cancel() {
        upstream.cancel();
        pending.cancel();
      },
      next: (value) => reducer.next(value, answer),
      complete: () => out.isDone || reducer.complete((result) => pending.resolve(result)),
    };
  });
}

/** The source's last value or, if it has none, what `ifEmpty` decides. */
function lastOr<T>(source: Stage<T>, ifEmpty: (out: Outlet<T>) => T | void): Stage<T> {
  return reduction(source, (out) => {
    let last: T | undefined;
    return {
      next: (value) => (last = value),
      complete(resolve) {
        const result = last ?? ifEmpty(out);
        if (result !== undefined) resolve(result);
      },
    };
  });
}

export function lastIfAny<T>(source: Stage<T>): Stage<T> {
  return lastOr(source, (out) => out.complete());
}

export function collectList<T>(source: Stage<T>): Stage<T[]> {
  return lastIfAny(piped(source, toArray()));
}

export function count<T>(source: Stage<T>): Stage<number> {
  return lastIfAny(piped(source, rxCount()));
}

export function last<T>(source: Stage<T>, fallback?: T): Stage<T> {
  const origin = source.shortcut ? " from Callable flux" : "";
  const message = `Flux#last() didn't observe any onNext signal${origin}`;
  return lastOr(source, (out) => fallback ?? out.error(new NoSuchElementException(message)));
}

/** Unlike the other reductions, it passes every request on, as an unbounded one. */
export function reduce<T>(source: Stage<T>, add: Combiner<T, T, T>): Stage<T> {
  return operator(piped(accumulate(source, add), takeLast(1)), (out, upstream) => ({
    request: () => upstream.request(Infinity),
    next: (value) => out.next(value),
  }));
}

export function reduceWith<T, A>(
  source: Stage<T>,
  seed: Supplier<A>,
  add: Combiner<A, T, A>,
): Stage<A> {
  return stage((out) =>
    out.compute(seed, "The initial value supplied is null", (initial) =>
      out.forward(lastOr(accumulate(source, add, initial), () => initial)),
    ),
  );
}

export function collect<T, C>(
  source: Stage<T>,
  create: Supplier<C>,
  add: (container: C, value: T) => unknown,
): Stage<C> {
  const into = (container: C): Stage<C> =>
    reduction(source, (out, upstream) => ({
      next: (value) =>
        out.call(
          () => add(container, value),
          () => {},
          upstream.fail,
        ),
      complete: (resolve) => resolve(container),
    }));
  return stage((out) =>
    out.compute(create, "The supplier returned a null container", (container) =>
      out.forward(into(container)),
    ),
  );
}

/** Gives `decisive` as soon as a value's test does, and its opposite if none does. */
export function seek<T>(source: Stage<T>, test: Predicate<T>, decisive: boolean): Stage<boolean> {
  return reduction(source, (out, upstream) => ({
    next(value, answer) {
      const onResult = (result: boolean): unknown =>
        Boolean(result) === decisive && answer(decisive);
      out.call(() => test(value), onResult, upstream.fail);
    },
    complete: (resolve) => resolve(!decisive),
  }));
}

/** A Mono's value is its end, so there is nothing to cancel. */
export function hasElement<T>(source: Stage<T>): Stage<boolean> {
  return reduction(source, (out) => ({
    next: () => out.completeWith(true),
    complete: (resolve) => resolve(false),
  }));
}

export function elementAt<T>(source: Stage<T>, index: number, fallback?: T): Stage<T> {
  return reduction(source, (out) => {
    let seen = 0;
    return {
      next: (value, answer) => seen++ === index && answer(value),
      complete(resolve) {
        if (fallback !== undefined) return resolve(fallback);
        const message = `source had ${seen} elements, expected at least ${index + 1}`;
        out.error(new IndexOutOfBoundsException(message));
      },
    };
  });
}

export function single<T>(source: Stage<T>, ifEmpty: { value: T } | "complete" | "fail"): Stage<T> {
  return reduction(cancelledOnce(source), (out, upstream) => {
    let only: T | undefined;
    return {
      next(value) {
        if (only === undefined) only = value;
        else upstream.fail(new IndexOutOfBoundsException("Source emitted more than one item"));
      },
      complete(resolve) {
        if (only !== undefined) resolve(only);
        else if (ifEmpty === "complete") out.complete();
        else if (ifEmpty === "fail") upstream.fail(emptySource(source));
        else resolve(ifEmpty.value);
      },
    };
  });
}

function cancelledOnce<T>(source: Stage<T>): Stage<T> {
  return stage((out) => {
    const inlet = new Inlet(0);
    out.forward(source, {
      open(subscription) {
        inlet.open(subscription);
        out.open(inlet);
      },
    });
  });
}

export function singleOptional<T>(source: Stage<T>): Stage<Optional<T>> {
  return reduction(cancelledOnce(source), (out) => ({
    next: (value) => out.completeWith(Optional.of(value)),
    complete: (resolve) => resolve(Optional.empty()),
  }));
}

function emptySource(source: Stage<unknown>): NoSuchElementException {
  const what = source.shortcut === "constant" ? "a (constant) empty" : "empty";
  return new NoSuchElementException(`Source was ${what}`);
}

export function first<T>(source: Stage<T>): Stage<T> {
  return reduction(source, (out) => ({
    next: (value, answer) => answer(value),
    complete: () => out.complete(),
  }));
}

/** It asks for everything at once, and needs no demand itself. */
export function ignoreElements<T>(source: Stage<unknown>): Stage<T> {
  return operator(piped(source, rxIgnoreElements()), (_out, upstream) => ({
    opened: () => upstream.request(Infinity),
    request() {},
    next() {},
  }));
}

export function scanWith<T, A>(
  source: Stage<T>,
  seed: Supplier<A>,
  add: Combiner<A, T, A>,
): Stage<A> {
  return stage((out) => {
    const arbiter = new Arbiter();
    const follow = (part: Stage<A>, complete: () => void): void => {
      const next = (total: A): void => {
        arbiter.produced();
        out.next(total);
      };
      if (!arbiter.isCancelled) out.forward(part, { open: arbiter.open, next, complete });
    };
    out.open(arbiter);
    out.compute(seed, "The initial value supplied is null", (initial) =>
      follow(just(initial), () => follow(accumulate(source, add, initial), out.complete)),
    );
  });
}
