import type { Scenario } from "../trace/scenario.ts";
import type { ServiceRecord } from "../trace/trace.ts";

/** What the services need from where they run: a simulated world, or a real process. */
export interface Surroundings {
  scenario: Scenario;
  /** The date and time, in ISO 8601. */
  timestamp(): string;
  sleep(millis: number): Promise<void>;
  readText(request: Request): Promise<string>;
  keep(record: Omit<ServiceRecord, "at">): void;
}
