import { Observable } from "rxjs";
import type { Throwable } from "../../jdk/exceptions.ts";
import type { Stage as StageRecord } from "../../trace/trace.ts";
import type { Link } from "./link.ts";
import { Outlet } from "./outlet.ts";

/** What a subscriber holds of its source: the way back up, for demand and cancellation. */
export interface Subscription {
  /** Asks for `n` more values. `Infinity` asks for everything. */
  request(n: number): void;
  /** Asks the source to stop. */
  cancel(): void;
}

/** What a stage's signals are delivered to. */
export interface Receiver<T> {
  open(subscription: Subscription): void;
  next(value: T): void;
  error(error: Throwable): void;
  complete(): void;
}

/** One step of a chain. Its signals flow down as an Observable, and demand flows up the link. */
export interface Stage<T> {
  signals(link: Link<T>): Observable<T>;
  /** Only the program's own stages are in the trace. */
  record?: StageRecord;
  /** Whether its callbacks are a simulated library's. Unset, it is as its subscriber's. */
  inLibrary?: boolean;
  /** The operator call that made it, from which Reactor's own names for it follow. */
  maker?: Maker;
  /** Set on a source whose result Reactor may read by a plain call, without subscribing. */
  shortcut?: "constant" | "callable";
}

export interface Maker {
  name: string;
  type: StageRecord["type"];
  upstream?: Maker;
  /** What the program called the chain, with `name()`. */
  label?: string;
  /** Reactor's word for this stage, where that does not follow from its class. */
  step?: string;
}

/** A stage that runs `start` for each subscriber. */
export function stage<T>(start: (out: Outlet<T>) => void): Stage<T> {
  return {
    signals: (link) => new Observable((subscriber) => start(new Outlet(link, subscriber))),
  };
}
