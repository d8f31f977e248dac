import { examplesIn } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const pointsDown = [{ endpoint: "GET tiffinbox.test/users/{id}/points", failFirst: 1 }];

const examples = examplesIn(files, "examples", {
  home: { title: "Three calls at once" },
  "points-down": { title: "One of three fails", faults: pointsDown },
  merge: { title: "Lines of a page, as they arrive" },
  "fan-out": { title: "Twelve customers, four at a time" },
  race: { title: "Two ways to one rating" },
  flood: { title: "Mistake: 22 orders at once" },
  blocking: { title: "Mistake: a zip that runs in turn" },
});

export const lesson: Lesson = { Text, examples, quiz };
