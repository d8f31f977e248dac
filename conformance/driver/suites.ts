import type { ServerKind } from "../../src/trace/scenario.ts";
import type { Trace } from "../../src/trace/trace.ts";
import {
  dataLibraries,
  dataLibrariesAndRedis,
  dataLibrariesForJpa,
  observeProgramOrTests,
  recordInPackage,
  recordProgramOrTests,
} from "./data.ts";
import { observeHttp, recordWithServices } from "./http.ts";
import type { Extras, Jvm } from "./jvm.ts";
import { observeKafka } from "./kafka.ts";

/** One folder of `cases/`, and how its programs are recorded and compared. */
export interface Suite {
  name: string;
  clock: "virtual" | "real";
  /** Runs the folder's applications on this server, and keeps the recordings under its name. */
  server?: ServerKind;
  /** How far the runtime's time for a line may be from the recorded one, in ms. */
  tolerance: number;
  extras?(): Promise<Extras>;
  record(jvm: Jvm, file: string): Promise<string[]>;
  /** The same lines for a run in the playground, where they are more than what it printed. */
  observe?(trace: Trace): string[];
}

const once: Suite["record"] = (jvm, file) => jvm.run(file);

/** The first run loads classes, which takes real time that the program does not ask for. */
function warmedUp(record: Suite["record"]): Suite["record"] {
  return async (jvm, file) => {
    await record(jvm, file);
    return record(jvm, file);
  };
}

const HTTP: Suite = {
  name: "http",
  clock: "real",
  tolerance: 90,
  record: warmedUp(recordWithServices),
  observe: observeHttp,
};

const DATA: Suite = {
  name: "data",
  clock: "real",
  tolerance: 0,
  extras: dataLibraries,
  record: recordProgramOrTests,
  observe: observeProgramOrTests,
};

/** The program counts in whole seconds itself, so its lines' own times are not compared. */
const LOAD: Suite = { name: "load", clock: "real", tolerance: Infinity, record: warmedUp(once) };

export const SUITES: Suite[] = [
  { name: "reactor", clock: "virtual", tolerance: 0, record: once },
  { name: "language", clock: "virtual", tolerance: 0, record: once },
  { name: "threads", clock: "real", tolerance: 90, record: warmedUp(once) },
  HTTP,
  { ...HTTP, name: "http/server", server: "virtual-threads" },
  { ...HTTP, name: "http/server", server: "webflux" },
  LOAD,
  { ...LOAD, server: "virtual-threads" },
  { ...LOAD, server: "webflux" },
  { ...DATA, extras: dataLibrariesAndRedis },
  { ...DATA, name: "jpa", extras: dataLibrariesForJpa, record: recordInPackage },
  { ...DATA, name: "resilience" },
  { ...DATA, name: "testing" },
  // Once installed it stays, so it has a JVM of its own.
  { ...DATA, name: "blockhound" },
  {
    name: "kafka",
    clock: "real",
    // A real broker's times depend on the machine, so only the order is compared.
    tolerance: Infinity,
    record: (jvm, file) => jvm.run(file, {}, true),
    observe: observeKafka,
  },
];
