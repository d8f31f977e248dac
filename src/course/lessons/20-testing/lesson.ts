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
  first: { title: "A script of signals" },
  error: { title: "Expecting a failure" },
  virtual: { title: "Four hours in no time" },
  "built-early": { title: "Mistake: built before the clock is swapped" },
  endless: { title: "A stream with no end" },
  endpoint: { title: "An endpoint, from outside" },
  unverified: { title: "Mistake: a script that never runs" },
});

export const lesson: Lesson = { Text, examples, quiz };
