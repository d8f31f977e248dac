import { answers, answersWithin } from "../../../grading/answers.ts";
import { sends } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const ONCE_EACH = {
  tooFew:
    "The number must come from the ward service, each time. A request is sent only when its chain is subscribed to, so return that chain.",
  tooMany:
    "Each subscription sends the request again. Return the chain, and let Spring be its only subscriber.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/desk/icu")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "The first example of the lesson has the same shape: describe a request, read its body, return the Mono.",
    'Pass the ward to `uri("/wards/{ward}/beds", ward)`, then use `retrieve()` and `bodyToMono` with `Beds`.',
    "You now have a `Mono<Beds>` and need a `Mono<String>`. `map` turns the one value into the other.",
  ],
  checks: [
    {
      title: "Reports the ICU's free beds",
      scenario: { calls: [get("/desk/icu")] },
      expectations: [
        answers(
          ["2 beds free in icu"],
          "Read the body as `Beds`, and `map` it to exactly this sentence.",
        ),
        sends(1, "/wards/icu/beds", ONCE_EACH),
      ],
    },
    {
      title: "Works for other wards, on another day",
      scenario: {
        calls: [get("/desk/maternity"), get("/desk/icu")],
        data: { freeBeds: { maternity: 7, icu: 0 } },
      },
      expectations: [
        answers(
          ["7 beds free in maternity", "0 beds free in icu"],
          "Nothing in the sentence can be fixed. Take the ward from the path, and the number from the service's answer.",
        ),
      ],
    },
    {
      title: "Asks again for each request",
      scenario: { calls: [get("/desk/icu"), get("/desk/icu")] },
      expectations: [sends(2, "/wards/icu/beds", ONCE_EACH)],
    },
    {
      title: "Answers as soon as a slow service does",
      scenario: {
        calls: [get("/desk/burns")],
        data: { freeBeds: { burns: 4 } },
        faults: [{ endpoint: "GET citycare.test/wards/{ward}/beds", latency: 400 }],
      },
      expectations: [
        answers(
          ["4 beds free in burns"],
          "You cannot know how long a call will take. Make the sentence inside the chain, when the value arrives.",
        ),
        answersWithin(
          400,
          "The service answered sooner than you did. Remove any sleep or delay: the chain goes on by itself when the value arrives.",
        ),
      ],
    },
  ],
};
