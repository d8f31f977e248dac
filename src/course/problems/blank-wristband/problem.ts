import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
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

const endpoint = "GET citycare.test/patients/{id}";
const slow = { endpoint, latency: 600 };
const IN_THE_CHAIN =
  "Make the text inside the chain, from the patient that arrives, and return that chain.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/wristband/1")],
    faults: [slow],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Compare the two bars on the timeline. Which ends first: your answer, or the call that it depends on?",
    "No length of pause is right. The text should be made when the patient arrives, and not before.",
    "Remove the variable, the `subscribe` and the sleep. Return `patientOf(id)` with a `map` after it.",
  ],
  checks: [
    {
      title: "Answers promptly on a quiet day",
      scenario: { calls: [get("/wristband/1")] },
      expectations: [
        answers(["Meera (icu)"], IN_THE_CHAIN),
        answersWithin(70, "The service answered sooner than you did. Remove the pause."),
        holdsNoThread("Return the Mono. Spring sends the answer when the value comes."),
      ],
    },
    {
      title: "Is right on a busy morning",
      scenario: { calls: [get("/wristband/3")], faults: [slow] },
      expectations: [
        answers(["Farah (maternity)"], IN_THE_CHAIN),
        answersWithin(600, "Answer when the value arrives, with no pause of your own."),
      ],
    },
    {
      title: "Fails when the service does",
      scenario: { calls: [get("/wristband/2")], faults: [{ endpoint, failureRate: 1 }] },
      expectations: [
        answersWithStatuses([500], "Let the error travel down the chain that you return."),
      ],
    },
  ],
};
