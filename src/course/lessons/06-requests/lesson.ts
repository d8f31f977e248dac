import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const healthyMenu = [{ endpoint: "GET tiffinbox.test/kitchen/menu", failFirst: 0 }];

const examples = examplesIn(files, "examples", {
  client: { title: "Defaults on the client, details on the request" },
  template: { title: "A value in a template" },
  search: { title: "One page of a search" },
  booking: { title: "Booking two seats" },
  list: { title: "A list of names", faults: healthyMenu },
  filter: { title: "A filter that logs" },
  glued: { title: "Mistake: user text in the template" },
  strings: { title: "Mistake: a menu with one dish", faults: healthyMenu },
  "per-request": {
    title: "Mistake: a client for each caller",
    calls: [get("/cinema/booking/1"), get("/cinema/booking/1")],
  },
});

export const lesson: Lesson = { Text, examples, quiz };
