import {
  CancellationException,
  CompletionException,
  ExecutionException,
  type Throwable,
  TimeoutException,
} from "../../jdk/exceptions.ts";
import type { TimeUnit } from "../../jdk/time-unit.ts";
import {
  afterwards,
  blockingCall,
  mayBlock,
  type MaybeBlocking,
} from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import { guard } from "../core/guard.ts";
import { commonPool, type Executor } from "./thread-pool.ts";

/** How a future ended: with `error`, or else with `value`, which may be null. */
export interface Result<T> {
  value: T;
  error: Throwable | null;
}

type Callback<Args extends unknown[], R> = (...args: Args) => MaybeBlocking<R>;

/** One result that comes later. Unlike a `Mono`, its work has already started. */
export class CompletableFuture<T> {
  #result?: Result<T>;
  readonly #dependents: ((result: Result<T>) => void)[] = [];

  /** A future that already has its value. */
  static completedFuture<T>(value: T): CompletableFuture<T> {
    return new CompletableFuture<T>().settle(value, null);
  }

  /** A future that has already failed. */
  static failedFuture<T>(error: Throwable): CompletableFuture<T> {
    return new CompletableFuture<T>().settle(null, error);
  }

  /** Starts `supplier` now, on the common pool unless an executor is given. */
  static supplyAsync<T>(supplier: Callback<[], T>, executor = commonPool()): CompletableFuture<T> {
    const future = new CompletableFuture<T>();
    executor.execute(() => mayBlock("supplyAsync()", () => future.#completeBy(supplier)));
    return future;
  }

  /** Starts `task` now, on the common pool unless an executor is given. */
  static runAsync(task: Callback<[], unknown>, executor?: Executor): CompletableFuture<null> {
    return CompletableFuture.supplyAsync(task, executor).thenApply(() => null);
  }

  /** Completes when all of the futures have. */
  static allOf(...futures: CompletableFuture<unknown>[]): CompletableFuture<null> {
    const all = new CompletableFuture<null>();
    const check = (): void => {
      if (!futures.every((future) => future.isDone())) return;
      const error = futures.map((future) => future.#result!.error).find(Boolean);
      all.settle(null, error ? wrapped(error) : null);
    };
    for (const future of futures) future.onResult(check);
    check();
    return all;
  }

  /** Completes as the first of the futures does. */
  static anyOf(...futures: CompletableFuture<unknown>[]): CompletableFuture<unknown> {
    const any = new CompletableFuture<unknown>();
    for (const future of futures) future.onResult((result) => any.#relay(result));
    return any;
  }

  /** Gives it its value. False if it was already done. */
  complete(value: T): boolean {
    return this.#end("complete()", value, null);
  }

  /** Makes it fail. False if it was already done. */
  completeExceptionally(error: Throwable): boolean {
    return this.#end("completeExceptionally()", null, error);
  }

  /** Makes it fail with `CancellationException`. The work behind it goes on. */
  cancel(_mayInterrupt?: boolean): boolean {
    return this.#end("cancel()", null, new CancellationException()) || this.isCancelled();
  }

  /** Whether it has completed, failed or been cancelled. */
  isDone(): boolean {
    return this.#result !== undefined;
  }

  /** Whether it was cancelled. */
  isCancelled(): boolean {
    return this.#result?.error instanceof CancellationException;
  }

  /** Whether it failed or was cancelled. */
  isCompletedExceptionally(): boolean {
    return Boolean(this.#result?.error);
  }

  /** Blocks for the value. A failure is thrown inside a `CompletionException`. */
  join(): Promise<T> {
    return this.#wait("join()", wrapped, Infinity);
  }

  /** Blocks for the value. A failure is thrown inside an `ExecutionException`. */
  get(timeout?: number, unit?: TimeUnit): Promise<T> {
    const explain = (error: Throwable): Throwable =>
      new ExecutionException((error instanceof CompletionException && error.getCause()) || error);
    return this.#wait("get()", explain, unit?.toMillis(timeout!) ?? Infinity);
  }

  /** The value if it is there by now, or else `absent`. */
  getNow(absent: T): T {
    const error = this.#result?.error;
    if (error) throw this.isCancelled() ? error : wrapped(error);
    return this.#result ? this.#result.value : absent;
  }

  /** Turns the value into another. */
  thenApply<R>(mapper: Callback<[T], R>): CompletableFuture<R> {
    return this.#onValue((value, next) => next.#completeBy(() => mapper(value)));
  }

  /** Acts on the value. */
  thenAccept(action: Callback<[T], unknown>): CompletableFuture<null> {
    return this.#onValue((value, next) =>
      next.#try(
        () => action(value),
        () => next.settle(null, null),
      ),
    );
  }

  /** Acts once there is a value. */
  thenRun(action: Callback<[], unknown>): CompletableFuture<null> {
    return this.thenAccept(() => action());
  }

  /** Goes on with the future that `mapper` gives. */
  thenCompose<R>(mapper: Callback<[T], CompletableFuture<R>>): CompletableFuture<R> {
    return this.#onValue((value, next) => {
      const follow = (inner: CompletableFuture<R>): void => inner.onResult((r) => next.#relay(r));
      next.#try(() => mapper(value), follow);
    });
  }

  /** Combines this value with another future's. */
  thenCombine<U, R>(
    other: CompletableFuture<U>,
    combine: Callback<[T, U], R>,
  ): CompletableFuture<R> {
    const both = CompletableFuture.allOf(
      this as CompletableFuture<unknown>,
      other as CompletableFuture<unknown>,
    );
    return both.thenApply(() => combine(this.#result!.value, other.#result!.value));
  }

  /** Turns the value or the failure into a value. One of the two arguments is null. */
  handle<R>(handler: Callback<[T, Throwable | null], R>): CompletableFuture<R> {
    return this.#then(({ value, error }, next) => next.#completeBy(() => handler(value, error)));
  }

  /** Turns a failure into a value. */
  exceptionally(fallback: Callback<[Throwable], T>): CompletableFuture<T> {
    return this.handle((value, error) => (error ? fallback(error) : value));
  }

  /** Acts on the value or the failure, and passes it on. One of the two arguments is null. */
  whenComplete(action: Callback<[T, Throwable | null], unknown>): CompletableFuture<T> {
    return this.#then((result, next) => {
      guard(
        () => action(result.value, result.error),
        () => next.#relay(result),
        (error) => next.settle(null, wrapped(result.error ?? error)),
      );
    });
  }

  /** @internal Calls `dependent` on the thread that completes this, or at once if it is done. */
  onResult(dependent: (result: Result<T>) => void): void {
    if (this.#result) dependent(this.#result);
    else this.#dependents.push(dependent);
  }

  /** @internal Completes it from a library. As in the JDK, the last dependent goes first. */
  settle(value: T | null, error: Throwable | null): this {
    if (this.#result) return this;
    const result = (this.#result = { value: value ?? (null as T), error });
    for (const dependent of this.#dependents.splice(0).reverse())
      afterwards(() => dependent(result));
    return this;
  }

  #end(call: string, value: T | null, error: Throwable | null): boolean {
    if (this.isDone()) return false;
    return mayBlock(call, () => this.settle(value, error).isDone()) as boolean;
  }

  #relay({ value, error }: Result<T>): void {
    this.settle(value, error && wrapped(error));
  }

  #try<R>(callback: Callback<[], R>, onResult: (result: R) => void): void {
    guard(callback, onResult, (error) => this.settle(null, wrapped(error)));
  }

  #completeBy(callback: Callback<[], T>): void {
    this.#try(callback, (value) => this.settle(value, null));
  }

  #then<R>(step: (result: Result<T>, next: CompletableFuture<R>) => void): CompletableFuture<R> {
    return mayBlock("A future's callback", () => {
      const next = new CompletableFuture<R>();
      this.onResult((result) => step(result, next));
      return next;
    }) as CompletableFuture<R>;
  }

  #onValue<R>(step: (value: T, next: CompletableFuture<R>) => void): CompletableFuture<R> {
    return this.#then(({ value, error }, next) => {
      if (error) next.settle(null, wrapped(error));
      else step(value, next);
    });
  }

  #wait(call: string, explain: (error: Throwable) => Throwable, millis: number): Promise<T> {
    return blockingCall(call, (wake) => {
      const timer = world().clock.schedule(millis, () => wake.reject(new TimeoutException()));
      this.onResult(({ value, error }) => {
        timer.cancel();
        if (error) wake.reject(this.isCancelled() ? error : explain(error));
        else wake.resolve(value);
      });
    });
  }
}

function wrapped(error: Throwable): Throwable {
  return error instanceof CompletionException ? error : new CompletionException(error);
}
