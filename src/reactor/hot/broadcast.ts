import type { Throwable } from "../../jdk/exceptions.ts";
import { Drain, type Steps } from "../core/drain.ts";
import type { Outlet } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import { Audience, type Hub } from "./audience.ts";

/** Gives every value to every subscriber, at the pace of the slowest. With none, values wait. */
export class Broadcast<T> implements Hub<T> {
  readonly queue = new Queue<T>();
  ending?: { error?: Throwable; first?: () => void };
  private readonly drain = new Drain(() => this.emit());
  private readonly audience = new Audience<T>((change) => {
    if (change === "join") this.isDropping = false;
    if (change === "leave" && this.size === 0) this.hooks.onDeserted?.();
    this.drain.run();
  });

  /** @param isDropping Whether values are lost, rather than kept, until someone subscribes. */
  constructor(
    private readonly hooks: { onSent?(count: number): void; onDeserted?(): void },
    private isDropping = false,
  ) {}

  get size(): number {
    return this.audience.members.length;
  }

  /** Whether the subscribers have heard of the end. */
  get isOver(): boolean {
    return this.audience.ending !== undefined;
  }

  join(out: Outlet<T>): void {
    this.audience.join(out);
  }

  push(value: T): void {
    this.queue.push(value);
    this.drain.run();
  }

  end(error?: Throwable, first?: () => void): void {
    this.ending ??= { error, first };
    this.drain.run();
  }

  private *emit(): Steps {
    const { audience, queue } = this;
    while (!this.hasEnded()) {
      const { members, commonDemand } = audience;
      const wanted = members.length > 0 ? commonDemand : Number(this.isDropping);
      if (wanted === 0 || queue.isEmpty) return;
      let count = 0;
      while (count < wanted && !members.some((member) => member.isCancelled)) {
        if (this.hasEnded()) return;
        if (queue.isEmpty) break;
        const value = queue.shift()!;
        for (const member of members) audience.send(member, value);
        count++;
        yield;
      }
      this.hooks.onSent?.(count);
      yield;
    }
  }

  private hasEnded(): boolean {
    if (!this.ending || !(this.ending.error || this.queue.isEmpty)) return false;
    this.drain.stop();
    this.ending.first?.();
    this.audience.dismiss(this.ending.error);
    return true;
  }
}
