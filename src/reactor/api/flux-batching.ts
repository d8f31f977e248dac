import { Duration } from "../../jdk/duration.ts";
import { equals } from "../../jdk/equality.ts";
import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { notSimulated } from "../../jdk/program-errors.ts";
import { after } from "../../jdk/steps.ts";
import type { Combiner, Consumer, Mapper, Predicate, Returned } from "../callbacks.ts";
import { millisOf, requireFunction, requirePositive } from "../core/arguments.ts";
import { orUnbounded } from "../core/demand.ts";
import { isPublisher, type Publisher } from "../core/publisher.ts";
import type { Stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import type { Flux } from "../flux.ts";
import {
  BufferOverflowStrategy,
  onBackpressureBuffer,
  onBackpressureBufferFor,
  onBackpressureDrop,
  onBackpressureLatest,
} from "../operators/backpressure.ts";
import { buffer, bufferBetween, bufferTimeout, bufferUntil } from "../operators/buffer.ts";
import { sample, sampleFirst, sampleTimeout } from "../operators/sample.ts";
import { defer } from "../operators/sources.ts";
import { switchOnFirst } from "../operators/switch-on-first.ts";
import { delay, interval } from "../operators/time.ts";
import { window, windowBetween } from "../operators/window.ts";
import { Scheduler, Schedulers } from "../schedulers.ts";
import type { Signal } from "../signal.ts";
import type { InnerMapper } from "./flux-flattening.ts";
import { FluxPacing } from "./flux-pacing.ts";

const LARGEST_LIST = 2 ** 31 - 1;

/** The stage for an argument that is a period, or a publisher of ticks. */
function ticksOf(
  every: Duration | Publisher<unknown>,
  operator: string,
  timer?: unknown,
): Stage<unknown> {
  if (timer !== undefined && !(timer instanceof Scheduler))
    throw notSimulated(`This form of ${operator}`);
  if (isPublisher(every)) return every.stage;
  const period = millisOf(every, operator);
  return interval(period, period, timer ?? Schedulers.parallel());
}

/** Batching, thinning out, and coping with a source that is too fast. */
export abstract class FluxBatching<T> extends FluxPacing<T> {
  /**
   * Gathers values into lists of `size`. A new list starts every `skip` values, if that is given.
   * @example Flux.range(1, 5).buffer(2).subscribe(console.log);
   */
  buffer(size?: number, skip?: number): Flux<T[]>;
  /** Gathers the values of each period, or those between another publisher's values. */
  buffer(every: Duration | Publisher<unknown>, timer?: Scheduler): Flux<T[]>;
  buffer(
    first: number | Duration | Publisher<unknown> = LARGEST_LIST,
    second?: number | Scheduler,
  ): Flux<T[]> {
    if (typeof first !== "number") {
      return this.same(
        "buffer",
        bufferBetween(this.stage, ticksOf(first, "buffer", second)),
        first,
      );
    }
    if (typeof second === "function") throw notSimulated("buffer with a collection of its own");
    const stage = buffer(
      this.stage,
      requirePositive(first, "size"),
      requirePositive(Number(second ?? first), "skip"),
    );
    return this.same("buffer", stage, first === LARGEST_LIST ? undefined : first, second);
  }

  /**
   * Emits a list when it is full, or when a time has passed since its first value.
   * @example Flux.interval(Duration.ofMillis(40)).take(5).bufferTimeout(4, Duration.ofMillis(100)).subscribe(console.log);
   */
  bufferTimeout(size: number, time: Duration, timer: Scheduler = Schedulers.parallel()): Flux<T[]> {
    if (!(timer instanceof Scheduler))
      throw notSimulated("bufferTimeout with fair backpressure or a collection of its own");
    const millis = millisOf(time, "bufferTimeout");
    if (millis <= 0) throw new IllegalArgumentException("Timeout period must be strictly positive");
    if (size <= 0) throw new IllegalArgumentException("maxSize must be strictly positive");
    return this.same("bufferTimeout", bufferTimeout(this.stage, size, millis, timer), size, time);
  }

  /**
   * Ends a list at each value that passes a test. With `cutBefore`, that value starts the next.
   * @example Flux.range(1, 6).bufferUntil((n) => n % 3 === 0).subscribe(console.log);
   */
  bufferUntil(test: Predicate<T>, cutBefore = false): Flux<T[]> {
    return this.same("bufferUntil", bufferUntil(this.stage, test, cutBefore ? "before" : "after"));
  }

  /**
   * Gathers values while they pass a test. One that fails ends the list, and is left out.
   * @example Flux.range(1, 6).bufferWhile((n) => n % 3 !== 0).subscribe(console.log);
   */
  bufferWhile(test: Predicate<T>): Flux<T[]> {
    return this.same("bufferWhile", bufferUntil(this.stage, test, "at"));
  }

  /**
   * Gathers runs of values that are equal, or have equal keys.
   * @example Flux.just(1, 1, 2, 1).bufferUntilChanged().subscribe(console.log);
   */
  bufferUntilChanged(
    keyOf: Mapper<T, unknown> = (value) => value,
    areSame: Combiner<unknown, unknown, boolean> = equals,
  ): Flux<T[]> {
    const runs = (): Stage<T[]> => {
      let last: unknown;
      const differs = (key: unknown) => {
        const previous = last;
        last = key;
        return previous !== undefined && after(areSame(previous, key), (isSame) => !isSame);
      };
      return bufferUntil(this.stage, (value) => after(keyOf(value), differs) as boolean, "before");
    };
    return this.same("bufferUntilChanged", defer(runs));
  }

  /**
   * Like `buffer`, but each batch is a Flux, which is emitted as soon as it begins.
   * @example Flux.range(1, 5).window(2).flatMap((batch) => batch.count()).subscribe(console.log);
   */
  window(size: number, skip?: number): Flux<Flux<T>>;
  window(every: Duration | Publisher<unknown>, timer?: Scheduler): Flux<Flux<T>>;
  window(
    first: number | Duration | Publisher<unknown>,
    second?: number | Scheduler,
  ): Flux<Flux<T>> {
    const wrap = (batch: Stage<T>): Flux<T> => this.companion(batch);
    const stage =
      typeof first === "number"
        ? window(
            this.stage,
            requirePositive(first, "size"),
            requirePositive(Number(second ?? first), "skip"),
            wrap,
          )
        : windowBetween(this.stage, ticksOf(first, "window", second), wrap);
    return this.same("window", stage, first, second);
  }

  /**
   * At each period's end, or each value of another publisher, emits the latest value since the last.
   * @example Flux.interval(Duration.ofMillis(30)).take(10).sample(Duration.ofMillis(100)).subscribe(console.log);
   */
  sample(every: Duration | Publisher<unknown>): Flux<T> {
    return this.same("sample", sample(this.stage, ticksOf(every, "sample")), every);
  }

  /**
   * Emits a value, then drops those that follow within a pause: a throttle.
   * @example Flux.interval(Duration.ofMillis(30)).take(10).sampleFirst(Duration.ofMillis(100)).subscribe(console.log);
   */
  sampleFirst(pause: Duration | InnerMapper<T, unknown>): Flux<T> {
    const pauseOf =
      typeof pause === "function"
        ? pause
        : () => delay(millisOf(pause, "sampleFirst"), Schedulers.parallel());
    return this.same("sampleFirst", sampleFirst(this.stage, pauseOf), pause);
  }

  /**
   * Emits a value only if no newer one comes before its publisher signals: a debounce.
   * @example Flux.just("r", "re", "rea").sampleTimeout(() => Mono.delay(Duration.ofMillis(100))).subscribe(console.log);
   */
  sampleTimeout(quietOf: InnerMapper<T, unknown>): Flux<T> {
    return this.same(
      "sampleTimeout",
      sampleTimeout(this.stage, requireFunction(quietOf, "sampleTimeout")),
    );
  }

  /**
   * Looks at the first signal, and chooses how to go on. The Flux that it is given starts with it.
   * @example
   * Flux.just("header", "row")
   *   .switchOnFirst((first, all) => (first.get() === "header" ? all.skip(1) : all))
   *   .subscribe(console.log);
   */
  switchOnFirst<R>(
    choose: (first: Signal<T>, all: Flux<T>) => Returned<Publisher<R>>,
    cancelSourceOnComplete = true,
  ): Flux<R> {
    const stage = switchOnFirst<T, R>(
      this.stage,
      (first, all) => choose(first, this.companion(all)),
      cancelSourceOnComplete,
    );
    return this.same("switchOnFirst", stage);
  }

  /**
   * Requests everything, and keeps what has not been asked for. Past `capacity` it fails, unless a
   * strategy says what to drop.
   * @example
   * Flux.interval(Duration.ofMillis(10)).take(5).onBackpressureBuffer().delayElements(Duration.ofMillis(50)).subscribe(console.log);
   */
  onBackpressureBuffer(
    capacity?: number,
    onOverflow?: Consumer<T>,
    strategy?: BufferOverflowStrategy,
  ): Flux<T>;
  onBackpressureBuffer(capacity: number, strategy: BufferOverflowStrategy): Flux<T>;
  /** Evicts the oldest value when it is full, and any that has waited too long. */
  onBackpressureBuffer(
    life: Duration,
    capacity: number,
    onEviction: Consumer<T>,
    timer?: Scheduler,
  ): Flux<T>;
  onBackpressureBuffer(...args: unknown[]): Flux<T> {
    const capacity = orUnbounded(args.find((each) => typeof each === "number") ?? Infinity);
    if (capacity < 1) throw new IllegalArgumentException("Buffer Size must be strictly positive");
    const overflow = {
      capacity,
      strategy: args.find((each) => each instanceof BufferOverflowStrategy),
      onOverflow: args.find((each) => typeof each === "function") as Consumer<T> | undefined,
    };
    const [life] = args;
    const timer = args.find((each) => each instanceof Scheduler) ?? Schedulers.parallel();
    const stage =
      life instanceof Duration
        ? onBackpressureBufferFor(this.stage, overflow, life.toMillis(), timer)
        : onBackpressureBuffer(this.stage, overflow);
    return this.same("onBackpressureBuffer", stage, ...args);
  }

  /**
   * Requests everything, and drops what has not been asked for.
   * @example
   * Flux.interval(Duration.ofMillis(10)).take(9).onBackpressureDrop().delayElements(Duration.ofMillis(35)).subscribe(console.log);
   */
  onBackpressureDrop(onDrop: Consumer<T> = () => {}): Flux<T> {
    return this.same("onBackpressureDrop", onBackpressureDrop(this.stage, onDrop));
  }

  /**
   * Requests everything, and of what has not been asked for keeps only the newest.
   * @example
   * Flux.interval(Duration.ofMillis(10)).take(9).onBackpressureLatest().delayElements(Duration.ofMillis(35)).subscribe(console.log);
   */
  onBackpressureLatest(): Flux<T> {
    return this.same("onBackpressureLatest", onBackpressureLatest(this.stage));
  }

  /**
   * Requests everything, and fails at the first value that has not been asked for.
   * @example Flux.range(1, 5).onBackpressureError().delayElements(Duration.ofMillis(10)).subscribe(null, console.log);
   */
  onBackpressureError(): Flux<T> {
    const overflow = (): never => {
      throw Exceptions.failWithOverflow();
    };
    return this.same("onBackpressureError", onBackpressureDrop(this.stage, overflow));
  }
}
