export type BreakerState = "CLOSED" | "OPEN" | "HALF_OPEN" | "FORCED_OPEN" | "DISABLED";

/** One circuit breaker, and all that happened to it. */
export interface BreakerRecord {
  name: string;
  line?: number;
  /** The share of failed calls at which it opens, in percent. */
  threshold: number;
  /** The first is its creation. */
  readings: BreakerReading[];
}

/** A breaker just after something happened to it. */
export interface BreakerReading {
  at: number;
  /** `rejected` is a call that it did not let through. It counts no `ignored` or `cancelled` one. */
  event: "state" | "success" | "failure" | "rejected" | "ignored" | "cancelled";
  state: BreakerState;
  /** The calls in its window, and how many of them failed or were slow. */
  calls: number;
  failed: number;
  slow: number;
  /** It judges nothing until its window holds this many calls. */
  minimum: number;
}
