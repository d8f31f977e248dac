import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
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

const endpoint = "GET tiffinbox.test/cars";
const among = (count: number) => [get(`/fleet/red?among=${count}`)];

const givesUpInTime = [
  answersWithStatuses(
    [504],
    "A limit on a Flux starts again with each value, and a count of part of the fleet is wrong. Fail the count itself, with a 504.",
  ),
  answersWithin(1000, "The limit is for the whole call."),
  leavesNoRequestOpen("`timeout` cancels the request, if that is above it in the chain."),
];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls: among(90) },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Select the request on the timeline. What is the longest gap between two parts of its body?",
    "On a Flux, `timeout` starts again with each value. Where in this chain is there only one?",
    "Put `timeout(Duration.ofSeconds(1))` below `count()`, and turn its `TimeoutException` into a 504 too.",
  ],
  checks: [
    {
      title: "Counts when the cars come in time",
      scenario: { calls: [...among(6), ...among(9)] },
      expectations: [answers(["2 red cars", "2 red cars"], "The call may use the whole second.")],
    },
    {
      title: "Gives up on a body that drips",
      scenario: { calls: among(90) },
      expectations: givesUpInTime,
    },
    {
      title: "Counts a slow start against the same second",
      scenario: { calls: among(9), faults: [{ endpoint, latency: 400 }] },
      expectations: givesUpInTime,
    },
    {
      title: "Gives up on a service that is silent",
      scenario: { calls: among(6), faults: [{ endpoint, failFirst: 1, failure: "hang" }] },
      expectations: givesUpInTime,
    },
  ],
};
