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
  finder: { title: "Seed, then ask" },
  missing: {
    title: "A film that is not there",
    calls: [
      { method: "GET", path: "/titles/2" },
      { method: "GET", path: "/titles/9" },
    ],
  },
  pool: { title: "Thirty queries, ten connections" },
  transaction: { title: "Both seats or neither" },
  "handled-inside": { title: "Mistake: the error is handled inside" },
  cache: {
    title: "Redis first",
    calls: [
      { method: "GET", path: "/titles/2" },
      { method: "GET", path: "/titles/2" },
    ],
  },
  "not-subscribed": { title: "Mistake: a write inside doOnNext" },
});

export const lesson: Lesson = { Text, examples, quiz };
