import type { Duration } from "../jdk/duration.ts";
import { notSimulated } from "../jdk/program-errors.ts";
import { requirePositive } from "./core/arguments.ts";
import { SMALL_BUFFER } from "./core/demand.ts";
import { notSimulatedOn } from "./core/not-simulated.ts";
import { direct, multicast, replaying, unicast } from "./hot/channels.ts";
import { EmitFailureHandler, EmitResult } from "./hot/emit-result.ts";
import { historyOf } from "./hot/replay.ts";
import { ManySink, OneSink } from "./hot/sink.ts";

/** Sinks for one subscriber. */
export class UnicastSpec {
  /** Keeps every value until the subscriber has come and asked for it. */
  onBackpressureBuffer<T>(): ManySink<T>;
  onBackpressureBuffer<T>(queue?: unknown): ManySink<T> {
    if (queue) throw notSimulated("A unicast sink with a queue of its own");
    return new ManySink(unicast(true));
  }

  /** Keeps nothing: a value that has not been requested is refused. */
  onBackpressureError<T>(): ManySink<T> {
    return new ManySink(unicast(false));
  }
}

/** Sinks for many subscribers, each of which sees only what comes after it has subscribed. */
export class MulticastSpec {
  /**
   * Goes at the pace of the slowest subscriber, and keeps early values for the first. Unless
   * `autoCancel` is false, it shuts down when the last subscriber leaves.
   */
  onBackpressureBuffer<T>(size: number = SMALL_BUFFER, autoCancel = true): ManySink<T> {
    return new ManySink(multicast(requirePositive(size, "bufferSize"), autoCancel));
  }

  /** Keeps nothing: a subscriber that has no demand misses the value. */
  directBestEffort<T>(): ManySink<T> {
    return new ManySink(direct(false));
  }

  /** Keeps nothing: if one subscriber has no demand, nobody gets the value. */
  directAllOrNothing<T>(): ManySink<T> {
    return new ManySink(direct(true));
  }
}

/** Sinks that give new subscribers the past too. */
export class ReplaySpec {
  /** Replays everything. */
  all<T>(_batchSize?: number): ManySink<T> {
    return new ManySink(replaying(historyOf([])));
  }

  /** Replays the latest value. */
  latest<T>(): ManySink<T> {
    return this.limit(1);
  }

  /** Replays the latest value, starting with this one. */
  latestOrDefault<T>(value: T): ManySink<T> {
    return new ManySink(replaying(historyOf([1]), value));
  }

  /** Replays so many values, or those up to an age, or both. */
  limit<T>(sizeOrAge: number | Duration, age?: Duration): ManySink<T> {
    return new ManySink(replaying(historyOf([sizeOrAge, age])));
  }
}

/** The kinds of sink for many values. */
export class ManySpec {
  /** For one subscriber. */
  unicast(): UnicastSpec {
    return new UnicastSpec();
  }

  /** For many subscribers, from the time that each subscribes. */
  multicast(): MulticastSpec {
    return new MulticastSpec();
  }

  /** For many subscribers, with the past replayed. */
  replay(): ReplaySpec {
    return new ReplaySpec();
  }
}

/** Makes sinks: hot publishers that the program pushes signals into. */
export class Sinks {
  /** Whether a sink took a signal. */
  static readonly EmitResult: typeof EmitResult = EmitResult;
  /** What the `emit` methods do when a sink refuses a signal. */
  static readonly EmitFailureHandler: typeof EmitFailureHandler = EmitFailureHandler;

  private constructor() {}

  /**
   * Begins a sink for any number of values.
   * @example
   * const sink = Sinks.many().multicast().onBackpressureBuffer<string>();
   * sink.asFlux().subscribe(console.log);
   * sink.tryEmitNext("order placed");
   */
  static many(): ManySpec {
    return new ManySpec();
  }

  /**
   * A sink for one result.
   * @example
   * const sink = Sinks.one<string>();
   * sink.asMono().subscribe(console.log);
   * sink.tryEmitValue("ready");
   */
  static one<T>(): OneSink<T> {
    return new OneSink();
  }

  /**
   * A sink that only completes or fails.
   * @example console.log(Sinks.empty().tryEmitEmpty());
   */
  static empty<T = void>(): Omit<OneSink<T>, "tryEmitValue" | "emitValue"> {
    return new OneSink();
  }
}

notSimulatedOn(Sinks, "Sinks", ["unsafe"]);
notSimulatedOn(EmitFailureHandler, "EmitFailureHandler", ["busyLooping"]);
