import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const asking = (type: string) => ({ ...get("/fleet"), headers: { Accept: type } });

const examples = examplesIn(files, "examples", {
  read: { title: "Cars, one by one" },
  formats: {
    title: "One endpoint, three formats",
    calls: ["application/json", "application/x-ndjson", "text/event-stream"].map(asking),
  },
  events: { title: "Events with a name and an id", calls: [get("/fleet")] },
  limit: { title: "A body that is too large" },
  halfway: { title: "An error after two cars", calls: [get("/fleet")] },
  sorted: { title: "Mistake: a stream that comes in one lump", calls: [get("/fleet")] },
  strings: { title: "Mistake: colours run together", calls: [asking("application/json")] },
});

export const lesson: Lesson = { Text, examples, quiz };
