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
  blocking: { title: "Three wards, blocking" },
  "non-blocking": { title: "Three wards, non-blocking" },
  endings: { title: "A value, nothing, and an error" },
  many: { title: "Cars, one by one" },
  "to-one": { title: "Many ratings, one total" },
  "too-early": { title: "Mistake: the list that is still empty" },
  "wrong-shape": { title: "Mistake: an array read as one value" },
  "try-catch": { title: "Mistake: the catch that never runs" },
});

export const lesson: Lesson = { Text, examples, quiz };
