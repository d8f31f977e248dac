import * as v from "valibot";
import { SERVER_KINDS, type Scenario } from "../trace/scenario.ts";

/** Of faults, of calls and of crowds. Each is a row on the page. */
export const MOST_ROWS = 200;

export const finite = v.pipe(v.number(), v.finite());
export const amount = v.pipe(finite, v.minValue(0));

/** One schema for each field, so that a field that is added to `T` cannot be forgotten here. */
type Fields<T> = { [Name in keyof Required<T>]: v.GenericSchema<T[Name]> };
type RowOf<Name extends "faults" | "load"> = NonNullable<Scenario[Name]>[number];

const rowsOf = <T>(row: v.GenericSchema<T>) => v.pipe(v.array(row), v.maxLength(MOST_ROWS));

const fault = {
  endpoint: v.string(),
  latency: v.optional(amount),
  jitter: v.optional(amount),
  connectTime: v.optional(amount),
  failFirst: v.optional(amount),
  failureRate: v.optional(v.pipe(amount, v.maxValue(1))),
  failure: v.optional(
    v.picklist([
      "status",
      "empty-error",
      "hang",
      "drop",
      "drop-mid-body",
      "empty-body",
      "malformed-body",
      "oversized-body",
    ]),
  ),
  status: v.optional(amount),
} satisfies Fields<RowOf<"faults">>;

const call = {
  method: v.string(),
  path: v.string(),
  headers: v.optional(v.record(v.string(), v.string())),
  body: v.optional(v.string()),
};

const traffic = {
  ...call,
  users: amount,
  over: amount,
  after: v.optional(amount),
  patience: v.optional(amount),
} satisfies Fields<RowOf<"load">>;

const kafka = {
  lostAck: v.optional(amount),
  lostWrite: v.optional(amount),
  crashAfter: v.optional(amount),
  crashDowntime: v.optional(amount),
  restartAt: v.optional(amount),
  group: v.optional(v.string()),
} satisfies Fields<Scenario["kafka"] & {}>;

const storeFault = v.optional(
  v.object({ latency: v.optional(amount), isDown: v.optional(v.boolean()) }),
);

const data = {
  ratings: v.optional(
    v.record(v.string(), v.object({ movie: v.string(), stars: finite, votes: finite })),
  ),
  freeBeds: v.optional(v.record(v.string(), finite)),
  menu: v.optional(v.array(v.string())),
  etaMinutes: v.optional(finite),
  token: v.optional(v.string()),
} satisfies Fields<Scenario["data"] & {}>;

/** `mostEvents` is chosen for each run by whoever starts it. */
const scenario = {
  faults: rowsOf(v.object(fault)),
  calls: rowsOf(v.object(call)),
  seed: v.optional(finite),
  stores: v.optional(v.object({ database: storeFault, redis: storeFault })),
  blockHound: v.optional(v.boolean()),
  kafka: v.optional(v.object(kafka)),
  data: v.optional(v.object(data)),
  server: v.optional(v.picklist(SERVER_KINDS)),
  load: v.optional(rowsOf(v.object(traffic))),
} satisfies Fields<Omit<Scenario, "mostEvents">>;

export const draftSchema = v.object({ source: v.string(), properties: v.string(), ...scenario });
