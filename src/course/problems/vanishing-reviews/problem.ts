import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { keeps } from "../../../grading/records.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const endpoint = "POST cinego.test/ratings/{movie}/reviews";

function review(movie: string, user: string, stars: number) {
  return post(`/review/${movie}?user=${user}&stars=${stars}`);
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [review("silent-orbit", "asha", 4)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Look at the timeline. Is there any request to the service?",
    "RestClient sends when you ask for the response. For one with no body, that is `toBodilessEntity()`, which blocks.",
    "An `onStatus` handler that returns normally says that all is well. Throw a `ResponseStatusException` for 404, and leave the other statuses to RestClient.",
  ],
  checks: [
    {
      title: "Saves each review once",
      scenario: {
        calls: [review("silent-orbit", "asha", 4), review("monsoon-express", "ravi", 2)],
      },
      expectations: [
        answers(["Thank you, asha", "Thank you, ravi"], "Keep the answer as it was."),
        keeps(
          "review",
          [
            { user: "asha", stars: 4 },
            { user: "ravi", stars: 2 },
          ],
          "`retrieve()` sends nothing by itself. Ask for the response, once.",
        ),
      ],
    },
    {
      title: "Answers 404 for a withdrawn film",
      scenario: {
        calls: [review("silent-orbit", "asha", 4)],
        faults: [{ endpoint, failureRate: 1, status: 404 }],
      },
      expectations: [
        answersWithStatuses(
          [404],
          "A handler that returns makes the response a success. Throw an exception that carries the status.",
        ),
      ],
    },
    {
      title: "Thanks nobody during an outage",
      scenario: {
        calls: [review("silent-orbit", "asha", 4)],
        faults: [{ endpoint, failureRate: 1 }],
      },
      expectations: [
        answersWithStatuses(
          [500],
          "Only a 404 from the service means a withdrawn film. Let other failures through.",
        ),
      ],
    },
    {
      title: "Does not take a refusal for a withdrawn film",
      scenario: {
        calls: [review("silent-orbit", "asha", 4)],
        faults: [{ endpoint, failureRate: 1, status: 403 }],
      },
      expectations: [answersWithStatuses([500], "Not every 4xx is a 404.")],
    },
  ],
};
