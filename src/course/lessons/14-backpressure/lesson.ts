import { examplesIn } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const examples = examplesIn(files, "examples", {
  demand: { title: "Asking for two" },
  paced: { title: "The printer sets the pace" },
  overflow: { title: "A clock that cannot wait" },
  strategy: { title: "Only the latest" },
  bounded: { title: "A buffer with room for three" },
  "no-pressure": { title: "Mistake: a strategy with nothing to do" },
  "limit-rate": { title: "Mistake: ten a second?" },
  escaped: { title: "Mistake: work that the chain cannot see" },
});

export const lesson: Lesson = { Text, examples, quiz };
