import { answersWithStatuses } from "../../../grading/answers.ts";
import { crowdsGet } from "../../../grading/crowds.ts";
import { sends } from "../../../grading/requests.ts";
import { crowd, get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const visit = get("/delivery");
const visitorAt = (after: number) => crowd(visit, 1, after);
const FROM_THE_KITCHEN = "Every visitor gets the sentence, with the kitchen's number.";
const SHARED = {
  tooFew: "The number must come from the kitchen, and must expire after five seconds.",
  tooMany:
    "Visitors must subscribe to the same cached Mono. Build it once, outside the endpoint, and keep its value for five seconds.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [visit, visit, visit],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Which operator lets later subscribers use a Mono's result? And where must that Mono live, so that two requests meet the same one?",
    "Keep the cached Mono in a field, or in TypeScript in a constant outside the endpoint. Then think about what it does with an error.",
    "Use the `cache` that takes three functions: five seconds for a value, and `Duration.ZERO` for an error and for an empty result.",
  ],
  checks: [
    {
      title: "Serves a crowd from one request",
      scenario: { load: [{ ...visit, users: 20, over: 400 }], data: { etaMinutes: 20 } },
      expectations: [
        crowdsGet(["About 20 minutes"], FROM_THE_KITCHEN),
        sends(1, "/kitchen/eta", SHARED),
      ],
    },
    {
      title: "Keeps the answer for five seconds",
      scenario: { load: [visitorAt(0), visitorAt(5200)] },
      expectations: [
        crowdsGet(["About 35 minutes", "About 35 minutes"], FROM_THE_KITCHEN),
        sends(1, "/kitchen/eta", SHARED),
      ],
    },
    {
      title: "Asks again after that",
      scenario: { load: [visitorAt(0), visitorAt(5300), visitorAt(6000)] },
      expectations: [sends(2, "/kitchen/eta", SHARED)],
    },
    {
      title: "Does not keep a failure",
      scenario: {
        calls: [visit, visit, visit],
        faults: [{ endpoint: "GET tiffinbox.test/kitchen/eta", failFirst: 1 }],
      },
      expectations: [
        answersWithStatuses(
          [500, 200, 200],
          "Pass a failure on, and forget it. A plain `cache` keeps an error as long as a value.",
        ),
        sends(2, "/kitchen/eta", SHARED),
      ],
    },
  ],
};
