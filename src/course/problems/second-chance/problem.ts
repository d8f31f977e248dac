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

const endpoint = "GET cinego.test/ratings/{movie}";
const RATING = "/ratings/monsoon-express";
const calls = [get("/cinema/votes/monsoon-express")];
const stuck = [{ endpoint, failFirst: 1, failure: "hang" as const }];

const FROM_RATING = "Take the votes from the rating that arrives first.";
const sendsTwo = sends(2, RATING, {
  tooFew: "Send the spare request after 300 ms.",
  tooMany: "One spare request is enough.",
});
const cancelsTheLoser = leavesNoRequestOpen(
  "Cancel the loser. An operator that picks a winner does that for you.",
);

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls, faults: stuck },
  solution: sourcesOf(files, "solution"),
  hints: [
    "This is a race between two sources. One of them starts late.",
    "`timeout` would cancel the first request. Look for a way to delay a subscription, with `delaySubscription` or `Mono.delay(…).then(…)`.",
    "Pass `Mono.firstWithValue` the rating, and the same rating with `delaySubscription(Duration.ofMillis(300))`.",
  ],
  checks: [
    {
      title: "Sends no spare when the first answer is in time",
      scenario: {
        calls,
        data: {
          ratings: { "monsoon-express": { movie: "Monsoon Express", stars: 4.5, votes: 77 } },
        },
        faults: [{ endpoint, latency: 290 }],
      },
      expectations: [
        answers(["77 votes"], FROM_RATING),
        sends(1, RATING, {
          tooFew: FROM_RATING,
          tooMany: "A spare that is sent too soon doubles the load on a healthy service.",
        }),
        answersWithin(290, "Answer as soon as a rating comes."),
      ],
    },
    {
      title: "Uses the spare when the first request sticks",
      scenario: { calls, faults: stuck },
      expectations: [
        sendsTwo,
        answers(["1820 votes"], FROM_RATING),
        answersWithin(420, "The spare starts at 300 ms and takes 120 ms."),
        cancelsTheLoser,
      ],
    },
    {
      title: "Lets a late first request win",
      scenario: { calls, faults: [{ endpoint, latency: 400 }] },
      expectations: [
        sendsTwo,
        answers(["1820 votes"], FROM_RATING),
        answersWithin(400, "The first request stays in the race. A `timeout` cancels it."),
        cancelsTheLoser,
      ],
    },
    {
      title: "Uses the spare when the first request fails",
      scenario: { calls, faults: [{ endpoint, failFirst: 1 }] },
      expectations: [
        answers(["1820 votes"], "An error must not win the race. Wait for the first value."),
        answersWithin(420, "Send the spare at 300 ms or sooner."),
      ],
    },
    {
      title: "Waits for the first request when the spare fails",
      // With this seed the spare fails at 545 ms, and the first request succeeds at 869 ms.
      scenario: {
        calls,
        seed: 22,
        faults: [{ endpoint, latency: 50, jitter: 1000, failureRate: 0.5 }],
      },
      expectations: [
        answers(["1820 votes"], "The spare's error must not end the race either."),
        sendsTwo,
      ],
    },
    {
      title: "Stops at two when both fail",
      scenario: { calls, faults: [{ endpoint, failFirst: 50 }] },
      expectations: [sendsTwo],
    },
  ],
};
