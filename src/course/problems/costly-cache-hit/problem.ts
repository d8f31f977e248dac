import { answers, exchangeOfCall } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { sends } from "../../../grading/requests.ts";
import { sendsHeader } from "../../../grading/sent.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const orbit = get("/title/silent-orbit");
const kite = get("/title/kite");
const TITLES = "Answer with the title, from the cache or from the service.";
const TOKENS = {
  tooFew: "Each request for a rating needs a new token.",
  tooMany:
    "The argument of `switchIfEmpty` is computed even when it is not needed. Put off the call itself.",
};
const RATINGS = {
  tooFew: "A new film's title must come from the service.",
  tooMany: "Keep each title in the cache.",
};

const hitIsInstant: Expectation = (trace) => {
  const { start, end = start } = exchangeOfCall(trace, 1)!;
  if (end === start) return undefined;
  return {
    expected: "A cached title is given at once.",
    actual: `It took ${end - start} ms.`,
    advice: "Nothing slow may run on a hit.",
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [orbit, orbit],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Look at the second call on the timeline. Which request does it send, and which does it not?",
    "`fetchTitle(movie)` is an argument. When is an argument computed, and what does the method do before it returns its Mono?",
    "Pass `switchIfEmpty` a `Mono.defer` whose function calls `fetchTitle`.",
  ],
  checks: [
    {
      title: "Pays once for one film",
      scenario: { calls: [orbit, orbit], data: { token: "k7-2041" } },
      expectations: [
        answers(["The Silent Orbit", "The Silent Orbit"], TITLES),
        sends(1, "/tokens", TOKENS),
        sends(1, "/ratings/silent-orbit", RATINGS),
        sendsHeader(
          "/ratings/silent-orbit",
          "Authorization",
          ["Bearer k7-2041"],
          "Send the token that you bought with the request, as before.",
        ),
        hitIsInstant,
      ],
    },
    {
      title: "Pays once for each of two films",
      scenario: {
        calls: [kite, orbit, kite, orbit],
        data: { ratings: { kite: { movie: "Paper Kite", stars: 4.1, votes: 300 } } },
      },
      expectations: [
        answers(["Paper Kite", "The Silent Orbit", "Paper Kite", "The Silent Orbit"], TITLES),
        sends(2, "/tokens", TOKENS),
        sends(1, "/ratings/kite", RATINGS),
      ],
    },
  ],
};
