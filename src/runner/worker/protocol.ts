import type { Program } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";
import type { WatchRejections } from "../execute.ts";

/** What a worker is asked to do. */
export type Job =
  | { kind: "run"; program: Program; scenario: Scenario }
  /** Runs a sample and keeps quiet, so that the engine has compiled the runtime before it is needed. */
  | { kind: "rehearse" };

/** A worker answers in JSON, which is quick to send and can hold nothing but data. */
export type Report =
  /** `progress` is the share of a load's users that are done. */
  | { kind: "heartbeat"; progress?: number }
  | { kind: "log"; entry: unknown }
  | { kind: "trace"; trace: unknown }
  | { kind: "crash"; message: string };

/** The worker's end of the connection. */
export interface Connection {
  onJob(listener: (job: Job) => void): void;
  send(report: string): void;
  watchRejections: WatchRejections;
}

/** A worker's bundle is one script. It leaves its `start(connection)` in a variable of this name. */
export const WORKER_NAME = "fluxlabWorker";
