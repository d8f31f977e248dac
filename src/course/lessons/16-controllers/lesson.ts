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
  entity: {
    title: "A status that depends on the result",
    server: "webflux",
    calls: [
      { method: "POST", path: "/admit/Meera/icu" },
      { method: "POST", path: "/admit/Joseph/burns" },
    ],
    data: { freeBeds: { burns: 0 } },
  },
  valid: {
    title: "A body with rules",
    server: "webflux",
    calls: [
      { method: "POST", path: "/arrivals", body: '{"name":"Meera","ward":"icu"}' },
      { method: "POST", path: "/arrivals", body: '{"name":" ","ward":"icu"}' },
    ],
  },
  advice: {
    title: "Three handlers for all endpoints",
    server: "webflux",
    calls: [get("/patients/99"), get("/beds/icu")],
    faults: [{ endpoint: "GET citycare.test/wards/{ward}/beds", latency: 3000 }],
  },
  routes: {
    title: "A router and a handler function",
    server: "webflux",
    calls: [get("/cover/1"), get("/cover/2")],
  },
  filter: {
    title: "A key for every request",
    server: "webflux",
    calls: [get("/beds"), { ...get("/beds"), headers: { "X-Key": "north-wing" } }],
  },
  "catch-all": {
    title: "Mistake: every error is a 500 that says too much",
    server: "webflux",
    calls: [get("/patients/99"), get("/patients/abc"), get("/nowhere")],
  },
  "no-status": {
    title: "Mistake: an apology with status 200",
    server: "webflux",
    calls: [get("/name/99")],
  },
  shadowed: {
    title: "Mistake: a route that is never reached",
    server: "webflux",
    calls: [get("/wards/all")],
  },
});

export const lesson: Lesson = { Text, examples, quiz };
