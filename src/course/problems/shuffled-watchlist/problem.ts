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

const IN_ORDER = "The order must follow the path: neither arrival nor the titles decide it.";
const TOGETHER = "The calls must overlap. Put the results in order, not the requests.";
const ONCE = {
  tooFew: "Each title must come from the service.",
  tooMany: "Ask for each film once.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/watchlist/silent-orbit,monsoon-express")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "On the timeline, compare the order in which the requests start with the order in which they end.",
    "`concatMap` would keep the order, but each call would wait for the one before it.",
    "A third operator of the family starts the calls together and still keeps the order: `flatMapSequential`.",
  ],
  checks: [
    {
      title: "Keeps a slow film in first place",
      scenario: { calls: [get("/watchlist/silent-orbit,monsoon-express")] },
      expectations: [
        answers(['["The Silent Orbit","Monsoon Express"]'], IN_ORDER),
        answersWithin(200, TOGETHER),
        sends(1, "/ratings/silent-orbit", ONCE),
        sends(1, "/ratings/monsoon-express", ONCE),
      ],
    },
    {
      title: "Keeps a longer list in order",
      scenario: {
        calls: [get("/watchlist/kite,silent-orbit,bridge,monsoon-express")],
        data: {
          ratings: {
            kite: { movie: "Paper Kite", stars: 3.1, votes: 80 },
            bridge: { movie: "A Long Bridge", stars: 4.6, votes: 410 },
          },
        },
      },
      expectations: [
        answers(['["Paper Kite","The Silent Orbit","A Long Bridge","Monsoon Express"]'], IN_ORDER),
        answersWithin(200, TOGETHER),
      ],
    },
  ],
};
