import type { Jvm } from "./jvm.ts";

/** One folder of `cases/`, and how its programs are recorded and compared. */
export interface Suite {
  name: string;
  clock: "virtual" | "real";
  /** How far the runtime's time for a line may be from the recorded one, in ms. */
  tolerance: number;
  record(jvm: Jvm, file: string): Promise<string[]>;
}

const once: Suite["record"] = (jvm, file) => jvm.run(file);

/** The first run loads classes, which takes real time that the program does not ask for. */
const warmedUp: Suite["record"] = async (jvm, file) => {
  await jvm.run(file);
  return jvm.run(file);
};

export const SUITES: Suite[] = [
  { name: "reactor", clock: "virtual", tolerance: 0, record: once },
  { name: "language", clock: "virtual", tolerance: 0, record: once },
  { name: "threads", clock: "real", tolerance: 90, record: warmedUp },
  { name: "http", clock: "real", tolerance: 90, record: warmedUp },
];
