import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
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
const watchlist = (films: string) => [get(`/cinema/watchlist?films=${films}`)];
const calls = watchlist("silent-orbit,monsoon-express");
const MARKED = "silent-orbit: ?, monsoon-express: 1820";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: watchlist("silent-orbit,ghost,monsoon-express"),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Handle errors on the Mono of one film, inside the fan-out.",
    "`onErrorResume` may return `Mono.empty()`, `Mono.just(…)` or `Mono.error(…)`. You need all three.",
    "Test for `WebClientResponseException.NotFound`, then for `Unauthorized` and `Forbidden`. Everything else, with a status or not, gets the `?`.",
  ],
  checks: [
    {
      title: "Leaves out a withdrawn film, and keeps the order",
      scenario: {
        calls: watchlist("silent-orbit,ghost,kite"),
        data: { ratings: { kite: { movie: "Kite", stars: 3, votes: 55 } } },
      },
      expectations: [
        answers(
          ["silent-orbit: 940, kite: 55"],
          "Turn a 404 into an empty Mono, inside the fan-out, and keep the caller's order.",
        ),
        answersWithin(200, "Make the calls together."),
      ],
    },
    {
      title: "Marks a film whose call gets a 503",
      scenario: { calls, faults: [{ endpoint, failFirst: 1 }] },
      expectations: [answers([MARKED], "Give that film a fallback value, inside the fan-out.")],
    },
    {
      title: "Marks a film whose connection drops",
      scenario: { calls, faults: [{ endpoint, failFirst: 1, failure: "drop" }] },
      expectations: [answers([MARKED], "Some failures have no status. They get the `?` too.")],
    },
    ...[401, 403].map((status) => ({
      title: `Answers 502 when CineGo answers ${status}`,
      scenario: { calls, faults: [{ endpoint, failFirst: 1, status }] },
      expectations: [
        answersWithStatuses(
          [502],
          "A fallback here hides the refusal. Raise an error that no other handler catches.",
        ),
      ],
    })),
    {
      title: "Says when nothing is left",
      scenario: { calls: watchlist("ghost,phantom") },
      expectations: [
        answers(["Nothing to watch"], "With no lines, `reduce` is empty. Give it a default."),
      ],
    },
  ],
};
