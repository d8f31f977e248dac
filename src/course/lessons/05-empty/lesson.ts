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
  blank: { title: "The blank billing page", calls: [get("/payer/1"), get("/payer/2")] },
  default: { title: "A sentence for nothing", calls: [get("/policy/1"), get("/policy/2")] },
  "not-found": { title: "Empty becomes 404", calls: [get("/insurance/1"), get("/insurance/2")] },
  "go-on": { title: "First audit, then read" },
  zip: { title: "One empty source" },
  eager: { title: "Mistake: a miss on every hit" },
  "after-void": { title: "Mistake: insured, and told otherwise" },
  null: { title: "Mistake: null in a Mono" },
});

export const lesson: Lesson = { Text, examples, quiz };
