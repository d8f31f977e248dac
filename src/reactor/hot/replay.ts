import { Duration } from "../../jdk/duration.ts";
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { orUnbounded } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import type { Outlet } from "../core/outlet.ts";
import { Schedulers } from "../schedulers.ts";
import type { Hub } from "./audience.ts";

/** Entries are linked, so that a slow subscriber keeps those that new ones no longer get. */
interface Entry<T> {
  value?: T;
  /** How many values there have been, this one included. */
  count: number;
  at: number;
  next?: Entry<T>;
}

interface Reader<T> {
  position?: Entry<T>;
  drain: Drain;
}

export interface History {
  size: number;
  /** The greatest age of a value that is replayed, in ms. */
  age: number;
}

/** Reads the size and the age, in either order, that limit what is replayed. */
export function historyOf(limits: readonly unknown[]): History {
  const size = limits.find((limit) => typeof limit === "number") ?? Infinity;
  const age = limits.find((limit) => limit instanceof Duration)?.toMillis() ?? Infinity;
  return { size: orUnbounded(size), age };
}

/** Keeps the latest values for subscribers to come. Each reads at its own pace. */
export class Replay<T> implements Hub<T> {
  ending?: { error?: Throwable; at: number };
  private head: Entry<T> = { count: 0, at: -Infinity };
  private tail = this.head;
  private readonly readers = new Set<Reader<T>>();

  /** @param onProgress Called when `slowest` may have moved, with the count of the value passed. */
  constructor(
    private readonly history: History,
    private readonly onProgress: (count: number) => void = () => {},
  ) {}

  get size(): number {
    return this.readers.size;
  }

  get isExpired(): boolean {
    return (
      this.ending !== undefined && Schedulers.parallel().time - this.history.age > this.ending.at
    );
  }

  /** How many values every subscriber is past. */
  get slowest(): number {
    let least = this.tail.count;
    for (const { position } of this.readers) least = Math.min(least, (position ?? this.head).count);
    return least;
  }

  join(out: Outlet<T>): void {
    const demand = { requested: 0 };
    const reader: Reader<T> = { drain: new Drain(() => this.emit(out, reader, demand)) };
    out.open({
      request(n) {
        demand.requested += n;
        reader.drain.run();
      },
      cancel: () => {
        reader.drain.stop();
        this.readers.delete(reader);
      },
    });
    afterwards(() => {
      if (!this.ending && !reader.drain.isStopped) this.readers.add(reader);
      reader.drain.run();
    });
  }

  push(value: T): void {
    this.tail = this.tail.next = {
      value,
      count: this.tail.count + 1,
      at: Schedulers.parallel().time,
    };
    if (this.tail.count - this.head.count > this.history.size) this.head = this.head.next!;
    this.head = this.freshFrom(this.head);
    if (this.size === 0) this.onProgress(this.tail.count);
    const readers = [...this.readers];
    for (const { drain } of readers) drain.run();
  }

  end(error?: Throwable, first?: () => void): void {
    first?.();
    const readers = [...this.readers];
    this.ending = { error, at: Schedulers.parallel().time };
    this.readers.clear();
    for (const { drain } of readers) drain.run();
  }

  /** The entry before the first that is young enough. */
  private freshFrom(entry: Entry<T>): Entry<T> {
    const oldest = Schedulers.parallel().time - this.history.age;
    while (entry.next && entry.next.at <= oldest) entry = entry.next;
    return entry;
  }

  private *emit(out: Outlet<T>, reader: Reader<T>, demand: { requested: number }): Steps {
    reader.position ??= this.ending ? this.head : this.freshFrom(this.head);
    while (!reader.drain.isStopped) {
      const next: Entry<T> | undefined = reader.position!.next;
      if (!next && this.ending) {
        reader.drain.stop();
        return out.end(this.ending.error);
      }
      if (!next || demand.requested === 0) return;
      demand.requested--;
      out.next(next.value!);
      yield;
      reader.position = next;
      this.onProgress(next.count);
      yield;
    }
  }
}
