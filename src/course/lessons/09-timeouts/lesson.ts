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
  whole: { title: "A limit on the whole call" },
  netty: {
    title: "Netty's two limits",
    faults: [{ endpoint: "GET cinego.test/search", connectTime: 60_000 }],
  },
  drip: { title: "A body that drips" },
  pool: { title: "Six calls, two connections" },
  none: {
    title: "Mistake: waiting without a limit",
    calls: [get("/cinema/ticket/1")],
    faults: [{ endpoint: "GET cinego.test/bookings/{id}", failFirst: 1, failure: "hang" }],
  },
  booked: {
    title: 'Mistake: the booking that "failed"',
    faults: [{ endpoint: "POST cinego.test/bookings", latency: 800 }],
  },
});

export const lesson: Lesson = { Text, examples, quiz };
