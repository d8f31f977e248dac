/* Sources that the program feeds by hand, through a sink. */
import { IllegalStateException, type Throwable } from "../../jdk/exceptions.ts";
import { requireNonNull } from "../../jdk/program-errors.ts";
import { mayBlock } from "../../simulation/blocking.ts";
import type { Consumer, Runnable } from "../callbacks.ts";
import type { ContextView } from "../context.ts";
import { Backlog } from "../core/backlog.ts";
import { Constant } from "../core/constant.ts";
import { dropError } from "../core/guard.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import type { Disposable } from "../disposable.ts";
import { Exceptions } from "../exceptions.ts";

/** What `Flux.create` does with a value that has not been requested. */
export class OverflowStrategy extends Constant {
  /** Keeps it until it is requested. This is the default. */
  static readonly BUFFER: OverflowStrategy = new OverflowStrategy("BUFFER");
  /** Throws it away. */
  static readonly DROP: OverflowStrategy = new OverflowStrategy("DROP");
  /** Keeps only the newest. */
  static readonly LATEST: OverflowStrategy = new OverflowStrategy("LATEST");
  /** Fails the chain. */
  static readonly ERROR: OverflowStrategy = new OverflowStrategy("ERROR");
  /** Emits it all the same. */
  static readonly IGNORE: OverflowStrategy = new OverflowStrategy("IGNORE");
}

type Cleanup = Runnable | Pick<Disposable, "dispose">;

/** What the sinks of `Mono.create` and `Flux.create` have in common. */
abstract class Emitter<T> {
  /** @internal */
  protected readonly backlog: Backlog<T>;
  #state: "open" | "ended" | "cancelled" = "open";
  #onRequest?: Consumer<number>;
  readonly #cleanups: { onCancel?: Cleanup; onDispose?: Cleanup } = {};

  /** @internal */
  constructor(protected readonly out: Outlet<T>) {
    const backlog = new Backlog<T>({ afterEnd: () => this.#dispose("ended") });
    this.backlog = backlog.attach(out);
    out.open({
      request: (n) => {
        backlog.outstanding += n;
        const hook = this.#onRequest;
        if (hook && !this.isCancelled())
          out.call(
            () => hook(n),
            () => {},
            backlog.end,
          );
        backlog.request(0);
      },
      cancel: () => {
        backlog.cancel();
        this.#dispose("cancelled");
      },
    });
  }

  /** @internal */
  feedBy(feed: Consumer<this>): void {
    this.out.call(
      () => feed(this),
      () => {},
      this.backlog.end,
    );
  }

  /** Fails the chain. */
  error(error: Throwable): void {
    return this.send("error", () => this.backlog.end(requireNonNull(error, "error")));
  }

  /** Calls `hook` with each request, and at once with the demand so far. */
  onRequest(hook: Consumer<number>): this {
    if (this.#onRequest) {
      throw new IllegalStateException("A consumer has already been assigned to consume requests");
    }
    this.#onRequest = hook;
    const requested = this.backlog.outstanding;
    return this.#chained(
      () =>
        requested > 0 &&
        this.out.call(
          () => hook(requested),
          () => {},
          this.backlog.end,
        ),
    );
  }

  /** Runs `cleanup` if the subscriber cancels. */
  onCancel(cleanup: Cleanup): this {
    this.#cleanups.onCancel = cleanup;
    return this.#chained(() => this.isCancelled() && this.#run(cleanup));
  }

  /** Runs `cleanup` when the subscription is over, however it ended. */
  onDispose(cleanup: Cleanup): this {
    this.#cleanups.onDispose = cleanup;
    return this.#chained(() => this.#state !== "open" && this.#run(cleanup));
  }

  /** Whether the subscriber has cancelled. */
  isCancelled(): boolean {
    return this.#state === "cancelled";
  }

  /** The subscriber's context. */
  contextView(): ContextView {
    return this.out.context;
  }

  /** @internal */
  protected send(method: string, action: () => void): void {
    return mayBlock(`sink.${method}()`, action) as void;
  }

  #chained(action: () => void): this {
    return mayBlock("a sink's callback", () => {
      action();
      return this;
    }) as this;
  }

  #dispose(state: "ended" | "cancelled"): void {
    if (this.#state !== "open") return;
    this.#state = state;
    if (state === "cancelled") this.#run(this.#cleanups.onCancel);
    this.#run(this.#cleanups.onDispose);
  }

  #run(cleanup: Cleanup | undefined): void {
    if (!cleanup) return;
    const action = typeof cleanup === "function" ? cleanup : () => cleanup.dispose();
    this.out.call(action, () => {}, dropError);
  }
}

/** Where the callback of `Mono.create` puts its result. */
export class MonoSink<T> extends Emitter<T> {
  /** Completes the Mono with a value or, without one, empty. */
  success(value?: T | null): void {
    return this.send("success", () => {
      if (this.backlog.ending) return;
      if (value !== null && value !== undefined) this.backlog.queue.push(value);
      this.backlog.end();
    });
  }
}

/** Where the callback of `Flux.create` puts its values. */
export class FluxSink<T> extends Emitter<T> {
  /** What to do with a value that has not been requested. */
  static readonly OverflowStrategy: typeof OverflowStrategy = OverflowStrategy;

  readonly #strategy: OverflowStrategy;

  /** @internal */
  constructor(out: Outlet<T>, strategy: OverflowStrategy) {
    super(out);
    this.#strategy = strategy;
  }

  /** Emits a value. */
  next(value: T): this {
    requireNonNull(value, "t is null in sink.next(t)");
    return mayBlock("sink.next()", () => {
      this.#offer(value);
      return this;
    }) as this;
  }

  /** Completes the Flux. */
  complete(): void {
    return this.send("complete", () => this.backlog.end());
  }

  /** How many values the subscriber is still waiting for. */
  requestedFromDownstream(): number {
    return this.backlog.outstanding;
  }

  #offer(value: T): void {
    const { backlog, out } = this;
    if (backlog.ending || backlog.isCancelled) return out.drop(value);
    if (backlog.outstanding > backlog.queue.size) return backlog.push(value);
    switch (this.#strategy) {
      case OverflowStrategy.DROP:
        return out.drop(value);
      case OverflowStrategy.ERROR:
        out.drop(value);
        return backlog.end(Exceptions.failWithOverflow());
      case OverflowStrategy.IGNORE:
        return out.next(value);
      case OverflowStrategy.LATEST:
        for (const older of backlog.queue.clear()) out.drop(older);
    }
    backlog.push(value);
  }
}

export function createMono<T>(feed: Consumer<MonoSink<T>>): Stage<T> {
  return stage((out) => new MonoSink(out).feedBy(feed));
}

export function createFlux<T>(feed: Consumer<FluxSink<T>>, strategy: OverflowStrategy): Stage<T> {
  return stage((out) => new FluxSink(out, strategy).feedBy(feed));
}
