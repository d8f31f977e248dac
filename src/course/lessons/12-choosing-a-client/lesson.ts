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
  template: { title: "Two calls with RestTemplate" },
  "rest-client": { title: "A value, null or an exception" },
  "web-client": { title: "Two calls, one wait" },
  interface: { title: "Requests as methods" },
  timeout: { title: "Timeouts for a blocking client" },
  unsent: { title: "Mistake: a request that is never sent" },
  "wrong-catch": { title: "Mistake: a catch that never matches", calls: [get("/title/ghost")] },
  wrapped: { title: "Mistake: reactive only by its type" },
});

export const lesson: Lesson = { Text, examples, quiz };
