// The names that a first visit downloads. Keep it to Reactor, WebClient and the MVC server.
export { Duration } from "../jdk/duration.ts";
export { Double, listOf, record } from "../jdk/record.ts";
export { console } from "./support/console.ts";
export { clearInterval, clearTimeout, setInterval, setTimeout } from "./support/timers.ts";
export { Optional } from "../jdk/optional.ts";
export { TimeUnit } from "../jdk/time-unit.ts";
export { CompletableFuture } from "../reactor/concurrent/completable-future.ts";
export { ConnectableFlux, Flux, GroupedFlux } from "../reactor/flux.ts";
export { Mono } from "../reactor/mono.ts";
export { ParallelFlux } from "../reactor/parallel-flux.ts";
export { Publisher } from "../reactor/core/publisher.ts";
export type { Subscription } from "../reactor/core/stage.ts";
export { Context, type ContextView } from "../reactor/context.ts";
export type { Disposable } from "../reactor/disposable.ts";
export { Exceptions } from "../reactor/exceptions.ts";
export { FluxSink, MonoSink } from "../reactor/operators/create.ts";
export type { SynchronousSink } from "../reactor/operators/map.ts";
export type { RetrySignal } from "../reactor/operators/resubscribe.ts";
export { Retry, RetryBackoffSpec, RetrySpec } from "../reactor/retry.ts";
export { Scheduler, Schedulers } from "../reactor/schedulers.ts";
export { Signal, SignalType } from "../reactor/signal.ts";
export { Sinks } from "../reactor/sinks.ts";
export { BufferOverflowStrategy } from "../reactor/operators/backpressure.ts";
export { BaseSubscriber, type Subscriber } from "../reactor/subscriber.ts";
export { Thread } from "../reactor/thread.ts";
export { type Tuple2, type Tuple3, type Tuple4, Tuples } from "../reactor/tuples.ts";
export {
  ArithmeticException,
  CancellationException,
  ClassCastException,
  CompletionException,
  Exception,
  ExecutionException,
  IOException,
  IllegalArgumentException,
  IllegalStateException,
  IndexOutOfBoundsException,
  InterruptedException,
  NoSuchElementException,
  NullPointerException,
  RejectedExecutionException,
  RuntimeException,
  Throwable,
  TimeoutException,
  UnsupportedOperationException,
} from "../jdk/exceptions.ts";
export * from "../spring/globals.ts";
export * from "./supplied-types.ts";
