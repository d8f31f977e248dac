import { answers, answersWithin } from "../../../grading/answers.ts";
import { sends } from "../../../grading/requests.ts";
import { holdsNoThread } from "../../../grading/threads.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const ONCE = {
  tooFew: "Both values must come from the service.",
  tooMany:
    "Each subscription is a request. Keep the value that you already have: put the next step inside the `flatMap`.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/room/1")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "The second call cannot be built until the patient has arrived. Which operator takes a function that returns a Mono?",
    "After a `flatMap` to `bedsIn`, you have the beds, but you have lost the patient's name.",
    "Put a `map` on `bedsIn(…)` itself, inside the `flatMap`. There both values can be seen.",
  ],
  checks: [
    {
      title: "Finds room for Meera",
      scenario: { calls: [get("/room/1")] },
      expectations: [
        answers(
          ["Meera needs icu: 2 beds free"],
          "Make the second call with `flatMap`, and build the sentence from both answers.",
        ),
        sends(1, "/patients/1", ONCE),
        sends(1, "/wards/icu/beds", ONCE),
        holdsNoThread("Join the calls with `flatMap`, and return the chain."),
      ],
    },
    {
      title: "Follows another patient to another ward",
      scenario: {
        calls: [get("/room/3")],
        data: { freeBeds: { maternity: 5 } },
        faults: [{ endpoint: "GET citycare.test/patients/{id}", latency: 400 }],
      },
      expectations: [
        answers(
          ["Farah needs maternity: 5 beds free"],
          "Take the ward from the patient, and the number from that ward's answer.",
        ),
        answersWithin(490, "The two calls were done sooner. Add no pause of your own."),
      ],
    },
  ],
};
