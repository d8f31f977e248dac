import { startServices } from "../services/simulated.ts";
import { sendCalls } from "../spring/server/curl.ts";
import type { Scenario } from "../trace/scenario.ts";
import * as globals from "./core-globals.ts";
import type { Modules } from "./support/hooks.ts";

/** The simulated libraries that surround a program. Both methods run on the main thread. */
export interface Runtime {
  globals: Record<string, unknown>;
  /** What a program can import. */
  modules: Modules;
  /** Comes before the program's first line. */
  prepare(scenario: Scenario): void;
  /** Comes after its last. */
  sendTraffic(scenario: Scenario): Promise<void>;
}

/** Enough for most programs, and small enough for a first visit. */
export const coreRuntime: Runtime = {
  globals,
  modules: {},
  prepare: () => startServices(),
  sendTraffic: ({ calls }) => sendCalls(calls),
};
