/* The parts of a trace that tell of stores, circuit breakers and tests. */
import * as v from "valibot";

const number = v.number();
const text = v.string();
const maybeNumber = v.optional(number);
const maybeText = v.optional(text);
const place = {
  id: number,
  name: text,
  start: number,
  end: maybeNumber,
  serving: maybeNumber,
  line: maybeNumber,
};

export const dataSchema = v.object({
  operations: v.array(
    v.object({
      ...place,
      store: v.picklist(["database", "redis"]),
      target: text,
      detail: text,
      sentAt: maybeNumber,
      answeredAt: maybeNumber,
      ending: v.picklist(["completed", "cancelled", "failed", "pending"]),
      result: maybeText,
      error: v.optional(v.object({ name: text, message: v.nullable(text) })),
      transaction: maybeNumber,
    }),
  ),
  transactions: v.array(
    v.object({
      ...place,
      begunAt: maybeNumber,
      ending: v.picklist(["committed", "rolled back", "pending"]),
    }),
  ),
  tables: v.record(text, v.array(v.record(text, v.nullable(v.union([text, number, v.boolean()]))))),
});

const reading = v.object({
  at: number,
  event: v.picklist(["state", "success", "failure", "rejected", "ignored", "cancelled"]),
  state: v.picklist(["CLOSED", "OPEN", "HALF_OPEN", "FORCED_OPEN", "DISABLED"]),
  calls: number,
  failed: number,
  slow: number,
  minimum: number,
});

export const breakerSchema = v.object({
  name: text,
  line: maybeNumber,
  threshold: number,
  readings: v.pipe(v.array(reading), v.nonEmpty()),
});

export const testSchema = v.object({
  name: text,
  suite: maybeText,
  status: v.picklist(["passed", "failed", "skipped"]),
  message: maybeText,
  line: maybeNumber,
});
