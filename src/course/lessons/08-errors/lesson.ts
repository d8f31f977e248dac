import { examplesIn, get } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const PATIENT = "GET citycare.test/patients/{id}";
const BEDS = "GET citycare.test/wards/{ward}/beds";

const examples = examplesIn(files, "examples", {
  kinds: {
    title: "Three ways to fail",
    faults: [
      { endpoint: BEDS, failFirst: 1, failure: "drop" },
      { endpoint: `${PATIENT}/insurance`, failFirst: 1, failure: "malformed-body" },
    ],
  },
  recover: { title: "A fallback for one kind of error" },
  status: {
    title: "Their status, and yours",
    calls: [get("/desk/patient/1"), get("/desk/patient/9")],
    faults: [{ endpoint: PATIENT, failFirst: 1 }],
  },
  "on-status": { title: "An exception made from the body" },
  exchange: { title: "A different reading for each status" },
  "try-catch": { title: "Mistake: a catch that never catches", calls: [get("/desk/name/9")] },
  "no-body": {
    title: "Mistake: the 500 that became a success",
    faults: [{ endpoint: BEDS, failFirst: 1, failure: "empty-error", status: 500 }],
  },
  "whole-flux": { title: "Mistake: one bad id ends the list" },
});

export const lesson: Lesson = { Text, examples, quiz };
