import { examplesIn } from "../../authoring.ts";
import type { Example, Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const etaHangsOnce: Example["faults"] = [
  { endpoint: "GET tiffinbox.test/kitchen/eta", failFirst: 1, failure: "hang" },
];

const examples = examplesIn(files, "examples", {
  fixed: { title: "Two retries, 200 ms apart" },
  backoff: {
    title: "Three callers back off",
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/menu", failFirst: 9 }],
  },
  filter: {
    title: "Only transient failures",
    faults: [{ endpoint: "GET tiffinbox.test/users/{id}", failFirst: 1 }],
  },
  limits: { title: "A timeout on each side", faults: etaHangsOnce },
  key: {
    title: "A booking with a key",
    faults: [{ endpoint: "POST cinego.test/bookings", failFirst: 1, failure: "drop" }],
  },
  below: { title: "Mistake: one attempt of three", faults: etaHangsOnce },
  wrapped: { title: "Mistake: a handler for the wrong type" },
});

export const lesson: Lesson = { Text, examples, quiz };
