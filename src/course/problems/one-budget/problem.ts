import { answers, answersWithin } from "../../../grading/answers.ts";
import { sends } from "../../../grading/requests.ts";
import { leavesNoRequestOpen } from "../../../grading/traffic.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const A = "GET cinego.test/ratings/{movie}";
const B = "GET cinego.test/ratings";
const calls = [get("/cinema/banner")];

const fails = (endpoint: string) => ({ endpoint, failFirst: 50 });
const hangs = (endpoint: string) => ({ ...fails(endpoint), failure: "hang" as const });
const cancels = leavesNoRequestOpen("Cancel a call when you stop waiting for it.");

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
    faults: [hangs(A)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "You need two timeouts. Think about which steps each one should cover.",
    "A timeout covers everything above it, and only a handler below it can catch its error.",
    "In order: A, a timeout of 300 ms, `onErrorResume` to B, a timeout of 800 ms, and `onErrorReturn`.",
  ],
  checks: [
    {
      title: "Uses plan A when it is in time",
      scenario: { calls, faults: [{ endpoint: A, latency: 290 }] },
      expectations: [
        answers(["Tonight: The Silent Orbit"], "Plan A has 300 ms."),
        sends(0, "/ratings", { tooFew: "", tooMany: "Start plan B only when A has failed." }),
      ],
    },
    {
      title: "Switches to plan B after 300 ms",
      scenario: {
        calls,
        faults: [hangs(A)],
        data: { ratings: { kite: { movie: "Paper Kite", stars: 4.9, votes: 30 } } },
      },
      expectations: [
        answers(["Top rated: Paper Kite"], "Give A a timeout of its own, above the switch to B."),
        answersWithin(400, "B starts at 300 ms, and takes 100 ms."),
        cancels,
      ],
    },
    {
      title: "Gives plan B the time that a quick failure left",
      scenario: {
        calls,
        faults: [
          { ...fails(A), latency: 50 },
          { endpoint: B, latency: 720 },
        ],
      },
      expectations: [
        answers(
          ["Top rated: Monsoon Express"],
          "Switch on an error as well as on a timeout, and give B all that is left of the 800 ms.",
        ),
      ],
    },
    {
      title: "Answers at 800 ms when both hang",
      scenario: { calls, faults: [hangs(A), hangs(B)] },
      expectations: [
        answers(["Welcome"], "Plan C must also catch the deadline's error."),
        answersWithin(800, "The deadline covers A and B together, so it stands below both."),
        cancels,
      ],
    },
    {
      title: "Answers at once when both fail",
      scenario: { calls, faults: [fails(A), fails(B)] },
      expectations: [
        answers(["Welcome"], "Plan C also replaces an error from B."),
        answersWithin(300, "Both have failed by 300 ms. There is nothing left to wait for."),
      ],
    },
  ],
};
