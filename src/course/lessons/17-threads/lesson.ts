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
  "who-runs": { title: "One request, and its threads", server: "webflux", calls: [get("/free")] },
  frozen: {
    title: "Four reports and a health check",
    server: "webflux",
    load: [
      { ...get("/report"), users: 4, over: 0 },
      { ...get("/health"), users: 1, over: 0, after: 100 },
    ],
  },
  block: { title: "block() in a handler", server: "webflux", calls: [get("/free")] },
  elastic: {
    title: "The reports wait elsewhere",
    server: "webflux",
    load: [
      { ...get("/report"), users: 4, over: 0 },
      { ...get("/health"), users: 1, over: 0, after: 100 },
    ],
  },
  switch: { title: "Two ways to change thread" },
  context: { title: "MDC and Context", server: "webflux", calls: [get("/trace/r-17")] },
  just: { title: "Mistake: too late to move", server: "webflux", calls: [get("/report")] },
  "after-response": {
    title: "Mistake: back on the event loop",
    server: "webflux",
    calls: [get("/admit")],
  },
  "context-order": { title: "Mistake: written where nobody reads it" },
});

export const lesson: Lesson = { Text, examples, quiz };
