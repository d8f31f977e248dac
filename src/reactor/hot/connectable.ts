/* One subscription to a source, shared among many subscribers. */
import { CancellationException, type Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Inlet, refillPoint, SMALL_BUFFER } from "../core/demand.ts";
import { calledAs, listen } from "../core/listen.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Receiver, type Stage, stage, type Subscription } from "../core/stage.ts";
import type { Scheduler } from "../schedulers.ts";
import { NO_TIMER } from "../scheduling/worker.ts";
import type { Hub } from "./audience.ts";
import { Broadcast } from "./broadcast.ts";
import { type History, Replay } from "./replay.ts";

/** One run of the source. */
export class Connection<T> {
  isStarted = false;
  isDisconnected = false;

  constructor(
    readonly hub: Hub<T>,
    readonly inlet: Inlet,
    /** Whether a new subscriber needs a new run. */
    private readonly isUsedUp: () => boolean,
  ) {}

  get isStale(): boolean {
    return this.isDisconnected || this.isUsedUp();
  }

  disconnect(): void {
    this.isDisconnected = true;
    this.hub.end(new CancellationException("Disconnected"), () => this.inlet.cancel());
  }
}

export class Connectable<T> {
  private current?: Connection<T>;

  readonly stage: Stage<T> = stage((out) => {
    // A replay that has expired starts again by itself.
    const hasExpired = this.current?.hub instanceof Replay && this.current.hub.isExpired;
    this.connection().hub.join(out);
    if (hasExpired) afterwards(() => this.connect(out));
  });

  constructor(
    private readonly source: Stage<T>,
    private readonly prepare: () => Connection<T>,
  ) {}

  /** Subscribes to the source, unless that is done. `via` is the subscriber that set it off. */
  connect(via?: Outlet<T>, onConnection?: (connection: Connection<T>) => void): Connection<T> {
    const connection = this.connection();
    onConnection?.(connection);
    if (connection.isStarted) return connection;
    connection.isStarted = true;
    const { hub, inlet } = connection;
    const end = (error?: Throwable): unknown => connection.isDisconnected || hub.end(error);
    const receiver: Receiver<T> = {
      open: (subscription) => inlet.open(subscription),
      next: (value) => hub.ending || hub.push(value),
      error: end,
      complete: end,
    };
    if (via) via.subscribeTo(this.source, receiver);
    else listen(this.source, receiver, calledAs("connect"));
    return connection;
  }

  private connection(): Connection<T> {
    if (!this.current || this.current.isStale) this.current = this.prepare();
    return this.current;
  }
}

export function publish<T>(source: Stage<T>, prefetch: number, restarts = true): Connectable<T> {
  return new Connectable(source, () => {
    const inlet = new Inlet(prefetch);
    const hub = new Broadcast<T>({ onSent: (count) => inlet.request(count) }, true);
    return new Connection(hub, inlet, () => restarts && hub.isOver);
  });
}

export function replay<T>(source: Stage<T>, history: History): Connectable<T> {
  if (history.size === 0) return publish(source, SMALL_BUFFER, history.age < Infinity);
  const prefetch =
    history.size === Infinity && history.age === Infinity ? SMALL_BUFFER : history.size;
  const batch = refillPoint(prefetch);
  return new Connectable(source, () => {
    const inlet = new Inlet(prefetch);
    let refillAt = batch;
    const hub: Replay<T> = new Replay(history, (count) => {
      if (count % batch !== 0 || hub.slowest < refillAt) return;
      refillAt += batch;
      inlet.request(batch);
    });
    return new Connection(hub, inlet, () => hub.isExpired);
  });
}

export function autoConnect<T>(
  connectable: Connectable<T>,
  awaited: number,
  onConnection?: (out: Outlet<T>, connection: Connection<T>) => void,
): Stage<T> {
  let arrived = 0;
  return stage((out) => {
    out.forward(connectable.stage);
    afterwards(
      () => ++arrived === awaited && connectable.connect(out, (made) => onConnection?.(out, made)),
    );
  });
}

/** Connects for the `awaited`th subscriber, and disconnects when the last one has left. */
export function refCount<T>(
  connectable: Connectable<T>,
  awaited: number,
  grace?: { millis: number; scheduler: Scheduler },
): Stage<T> {
  const newRound = () => ({
    count: 0,
    timer: NO_TIMER,
    connection: undefined as Connection<T> | undefined,
  });
  let current = newRound();
  return stage((out) => {
    const round = current;
    let hasLeft = false;
    const finishRound = (): void => {
      if (current === round) current = newRound();
    };
    const disconnect = (): void => {
      finishRound();
      round.connection?.disconnect();
    };
    const leave = (): void => {
      if (hasLeft || current !== round) return;
      hasLeft = true;
      if (--round.count > 0 || !round.connection) return;
      if (grace?.millis) round.timer = grace.scheduler.once(disconnect, out.error, grace.millis);
      else disconnect();
    };
    const end = (error?: Throwable): void => {
      finishRound();
      out.end(error);
    };
    const mustConnect = ++round.count === awaited && !round.connection;
    let hasJoined = false;
    let leftEarly: Subscription | undefined;
    round.timer.cancel();
    out.forward(connectable.stage, {
      open(subscription) {
        const cancel = (): void => {
          if (!hasJoined) return void (leftEarly = subscription);
          subscription.cancel();
          afterwards(leave);
        };
        out.open({ request: (n) => subscription.request(n), cancel });
      },
      error: end,
      complete: end,
    });
    afterwards(() => {
      hasJoined = true;
      leftEarly?.cancel();
    });
    afterwards(() => mustConnect && connectable.connect(out, (made) => (round.connection = made)));
    // Without a grace period, Reactor goes on counting one who cancelled in onSubscribe.
    afterwards(() => leftEarly && grace && leave());
  });
}

/** Shares the source among the chains that `select` builds, for each subscriber anew. */
export function publishWithin<T, R>(
  source: Stage<T>,
  prefetch: number,
  select: (shared: Stage<T>) => Inner<R>,
): Stage<R> {
  return stage((out) => {
    const inlet = new Inlet(prefetch);
    const hub = new Broadcast<T>({ onSent: (count) => inlet.consumed(count) });
    const end = (error?: Throwable): void => {
      out.end(error);
      inlet.cancel();
    };
    const follow = (selected: Stage<R>): void => {
      out.forward(selected, {
        open(subscription) {
          const cancel = (): void => {
            subscription.cancel();
            inlet.cancel();
          };
          out.open({ request: (n) => subscription.request(n), cancel });
        },
        error: end,
        complete: end,
      });
      const endOfSource = (error?: Throwable): void => hub.end(error);
      out.consume(source, inlet, {
        next: (value) => hub.push(value),
        error: endOfSource,
        complete: endOfSource,
      });
    };
    out.derive(
      () => select(stage((reader) => hub.join(reader))),
      "The transform returned a null Publisher",
      follow,
    );
  });
}
