import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const beds = "GET citycare.test/wards/{ward}/beds";
const brokenBeds = [{ endpoint: beds, failureRate: 1 }];
const silentBeds = [{ endpoint: beds, failureRate: 1, failure: "hang" as const }];
const sixCalls = Array.from({ length: 6 }, () => get("/free"));

const examples = examplesIn(files, "examples", {
  without: { title: "Every caller waits", calls: sixCalls, faults: silentBeds },
  breaker: { title: "A breaker opens", calls: sixCalls, faults: silentBeds },
  recovery: { title: "Open, half-open, closed", faults: [{ endpoint: beds, failFirst: 5 }] },
  typos: { title: "Four wrong numbers" },
  order: { title: "Timeout, breaker, retry, fallback", faults: silentBeds },
  "last-known": { title: "The last answer, marked as old" },
  defaults: { title: "Mistake: waiting for the hundredth call", faults: brokenBeds },
  "timeout-below": { title: "Mistake: the breaker never hears of it", faults: silentBeds },
  "per-call": { title: "Mistake: a breaker with no memory", calls: sixCalls, faults: brokenBeds },
});

export const lesson: Lesson = { Text, examples, quiz };
