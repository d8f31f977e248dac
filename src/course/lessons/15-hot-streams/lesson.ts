import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const examples = examplesIn(files, "examples", {
  cold: { title: "Two screens, two requests" },
  share: { title: "Two screens, one request" },
  cache: { title: "One answer, kept for a second" },
  sink: { title: "A bell for finished orders" },
  "cached-error": {
    title: "Mistake: one failure, kept for a minute",
    calls: [get("/eta"), get("/eta")],
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/eta", failFirst: 1 }],
  },
  "values-only": {
    title: "Keeping only values",
    calls: [get("/eta"), get("/eta"), get("/eta")],
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/eta", failFirst: 1 }],
  },
  "fresh-cache": { title: "Mistake: a cache that nobody shares" },
  "closed-sink": { title: "Mistake: the sink that closed" },
});

export const lesson: Lesson = { Text, examples, quiz };
