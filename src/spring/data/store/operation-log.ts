import type { Throwable } from "../../../jdk/exceptions.ts";
import { type World, world } from "../../../simulation/world.ts";
import type { DataTrace, Operation, Store } from "../../../trace/data.ts";

const USUAL_LATENCY: Record<Store, number> = { database: 20, redis: 1 };

export function dataTrace(): DataTrace {
  return (world().trace.data ??= { operations: [], transactions: [], tables: {} });
}

/** How long one operation takes. The scenario overrules the program, which overrules the default. */
export function latencyOf(store: Store, own?: number): number {
  return world().scenario.stores?.[store]?.latency ?? own ?? USUAL_LATENCY[store];
}

export function isDown(store: Store): boolean {
  return world().scenario.stores?.[store]?.isDown ?? false;
}

export type Description = Pick<
  Operation,
  "store" | "target" | "name" | "detail" | "line" | "heldThread" | "transaction" | "timeToLive"
>;

/** What a store gave, and the few words that say so on the timeline. */
export interface Answer<T> {
  values: T[];
  result: string;
}

/** Writes one operation into the trace as it goes. */
export class OperationLog {
  readonly #world: World = world();
  readonly #record: Operation;

  constructor(description: Description) {
    const { operations } = dataTrace();
    const { clock, serving } = this.#world;
    this.#world.spend("operations");
    const id = operations.length;
    this.#record = { id, ...description, start: clock.now, ending: "pending", serving };
    operations.push(this.#record);
  }

  get isOver(): boolean {
    return this.#record.ending !== "pending";
  }

  sent(): void {
    this.#record.sentAt = this.#now();
  }

  answered({ values, result }: Answer<unknown>): void {
    if (this.isOver) return;
    Object.assign(this.#record, { answeredAt: this.#now(), values: values.length, result });
  }

  end(ending: "completed" | "cancelled"): void {
    if (!this.isOver) Object.assign(this.#record, { ending, end: this.#now() });
  }

  fail(error: Throwable): void {
    if (this.isOver) return;
    const described = { name: error.name, message: error.getMessage() };
    Object.assign(this.#record, { ending: "failed", end: this.#now(), error: described });
  }

  #now(): number {
    return (this.#world.trace.duration = this.#world.clock.now);
  }
}
