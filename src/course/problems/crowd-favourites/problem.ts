import { answers } from "../../../grading/answers.ts";
import { sends } from "../../../grading/requests.ts";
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

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/favourites/500")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "You have a Flux of ratings, and need one value: a list of titles. That takes three small steps.",
    "`filter` keeps some of the ratings, and `map` turns each rating into its title.",
    "End with `collectList()`. A Flux of strings would be sent as plain text, not as a JSON list.",
  ],
  checks: [
    {
      title: "Lists the well-known films",
      scenario: { calls: [get("/favourites/500")] },
      expectations: [
        answers(
          ['["Monsoon Express","The Silent Orbit"]'],
          "Gather the title of every film with enough votes into one list. Spring writes a Flux of strings as plain text, with nothing between them.",
        ),
        holdsNoThread("Return a Mono of the list, and let Spring subscribe."),
      ],
    },
    {
      title: "Follows new data, and counts the limit itself as enough",
      scenario: {
        calls: [get("/favourites/940")],
        data: { ratings: { kite: { movie: "Paper Kite", stars: 4.8, votes: 2100 } } },
      },
      expectations: [
        answers(
          ['["Paper Kite","Monsoon Express","The Silent Orbit"]'],
          "Titles and votes change, so read them from the service. A film with exactly that many votes belongs in the list.",
        ),
      ],
    },
    {
      title: "Gives an empty list when no film has enough",
      scenario: { calls: [get("/favourites/9000"), get("/favourites/1000")] },
      expectations: [
        answers(
          ["[]", '["Monsoon Express"]'],
          "Take the limit from the path. `collectList` gives an empty list by itself.",
        ),
        sends(2, "/ratings", {
          tooFew: "Votes change, so ask the service for each request.",
          tooMany: "Each subscription is a request. One chain is enough.",
        }),
      ],
    },
  ],
};
