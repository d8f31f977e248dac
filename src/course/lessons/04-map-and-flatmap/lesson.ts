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
  map: { title: "One value becomes another" },
  nested: { title: "A list of plans", calls: [get("/board")] },
  dependent: { title: "One call leads to the next" },
  together: { title: "flatMap: together" },
  "in-turn": { title: "concatMap: one at a time" },
  many: { title: "One customer, several orders" },
  "do-on-next": { title: "Mistake: the audit that is never sent" },
  "inner-subscribe": {
    title: "Mistake: a failure that nobody sees",
    calls: [get("/chart/1")],
    faults: [{ endpoint: "POST citycare.test/audit", failureRate: 1 }],
  },
  "block-in-map": { title: "Mistake: block() on an event loop" },
});

export const lesson: Lesson = { Text, examples, quiz };
