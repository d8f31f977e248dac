import { answers, answersWithin } from "../../../grading/answers.ts";
import { pauses, sends } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const ETA = "/kitchen/eta";
const endpoint = `GET tiffinbox.test${ETA}`;
const calls = [get("/order/eta")];
const hangs = (failFirst: number) => ({ endpoint, failFirst, failure: "hang" as const });

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
    faults: [hangs(1)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Marbles view. Which signal does `retryWhen` get when the time is up?",
    "Errors travel down. A retry sees only those that start above it.",
    "You need two timeouts: 400 ms above `retryWhen`, and 1,200 ms below it.",
  ],
  checks: [
    {
      title: "Tries again after a call that hangs",
      scenario: { calls, faults: [hangs(1)], data: { etaMinutes: 18 } },
      expectations: [
        answers(
          ["18 minutes"],
          "The limit for one attempt belongs above the retry, and only the deadline below.",
        ),
        pauses(100, ETA, "Keep the pause between attempts."),
        answersWithin(750, "Give up on the first attempt after 400 ms."),
      ],
    },
    {
      title: "Lets a slow attempt finish",
      scenario: { calls, faults: [{ endpoint, latency: 390 }] },
      expectations: [answers(["35 minutes"], "Each attempt has 400 ms.")],
    },
    {
      title: "Uses the third attempt if it is in time",
      scenario: { calls, faults: [{ ...hangs(2), latency: 190 }] },
      expectations: [
        answers(["35 minutes"], "The customer can wait 1,200 ms, and two retries are allowed."),
      ],
    },
    {
      title: "Keeps the deadline when every call hangs",
      scenario: { calls, faults: [hangs(50)] },
      expectations: [
        answers(["Ask the driver"], "Keep the fallback, below both timeouts."),
        answersWithin(1200, "All attempts together need a deadline, below the retry."),
      ],
    },
    {
      title: "Stops after two retries",
      scenario: { calls, faults: [{ endpoint, failFirst: 50, latency: 20 }] },
      expectations: [
        sends(3, ETA, {
          tooFew: "Retry an error status too.",
          tooMany: "Two retries make three attempts.",
        }),
        answers(["Ask the driver"], "Keep the fallback."),
      ],
    },
  ],
};
