import type { Trace } from "../../src/trace/trace.ts";
import { observeHttp, recordWithServices } from "./http.ts";
import type { Jvm } from "./jvm.ts";

/** One folder of `cases/`, and how its programs are recorded and compared. */
export interface Suite {
  name: string;
  clock: "virtual" | "real";
  /** How far the runtime's time for a line may be from the recorded one, in ms. */
  tolerance: number;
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

export const SUITES: Suite[] = [
  { name: "reactor", clock: "virtual", tolerance: 0, record: once },
  { name: "language", clock: "virtual", tolerance: 0, record: once },
  { name: "threads", clock: "real", tolerance: 90, record: warmedUp(once) },
  {
    name: "http",
    clock: "real",
    tolerance: 90,
    record: warmedUp(recordWithServices),
    observe: observeHttp,
  },
];
