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
  stages: { title: "Assembly, then subscription" },
  just: { title: "A value, or a way to get one" },
  defer: { title: "A new request for each subscription" },
  twice: { title: "One Mono, two subscribers" },
  once: { title: "One subscriber, two uses" },
  dropped: {
    title: "Mistake: booked, with no seat",
    calls: [{ method: "POST", path: "/book/silent-orbit" }],
  },
  discarded: { title: "Mistake: the filter that does nothing" },
  thrown: { title: "Mistake: thrown before there is a chain", calls: [get("/seats/0")] },
  "shared-state": { title: "Mistake: one counter for everyone" },
});

export const lesson: Lesson = { Text, examples, quiz };
