import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const slowKitchen = [{ endpoint: "GET tiffinbox.test/kitchen/eta", latency: 1000 }];
const lunchtime = { ...get("/eta"), users: 400, over: 1000 };
const healthCheck = { ...get("/health"), users: 1, over: 0, after: 600 };
const atOnce = (users: number) => ({ ...get("/eta"), users, over: 0 });

const examples = examplesIn(files, "examples", {
  queue: {
    title: "400 users, 200 threads",
    server: "mvc",
    faults: slowKitchen,
    load: [lunchtime, healthCheck],
  },
  virtual: {
    title: "The same code on virtual threads",
    server: "virtual-threads",
    faults: slowKitchen,
    load: [lunchtime, healthCheck],
  },
  reactive: {
    title: "A Mono on WebFlux",
    server: "webflux",
    faults: slowKitchen,
    load: [lunchtime],
  },
  pool: { title: "200 users, 50 connections", server: "webflux", load: [atOnce(200)] },
  "hang-up": {
    title: "The caller leaves",
    server: "webflux",
    load: [{ method: "POST", path: "/order", users: 1, over: 0, patience: 100 }],
  },
  half: { title: "Mistake: RestTemplate on WebFlux", server: "webflux", load: [atOnce(20)] },
  elastic: { title: "Mistake: a smaller pool than before", server: "webflux", load: [atOnce(120)] },
  flood: {
    title: "Mistake: the crowd is passed on",
    server: "virtual-threads",
    load: [{ method: "POST", path: "/order", users: 30, over: 0 }],
  },
});

export const lesson: Lesson = { Text, examples, quiz };
