import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const calls = [get("/cinema/ticket/1")];
const failing = { endpoint: "GET cinego.test/bookings/{id}", failFirst: 50 };

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/cinema/ticket/1"), get("/cinema/ticket/77")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "A `ResponseStatusException` carries the status that Spring will answer with.",
    "`onStatus` never sees a lost connection or bad JSON. `onErrorMap`, below `bodyToMono`, sees everything.",
    "Map `WebClientResponseException.NotFound` to a 404. Map every other error to a 502, and take care not to catch your own 404 again.",
  ],
  checks: [
    {
      title: "Shows a ticket",
      scenario: { calls },
      expectations: [answers(["2 seats for ravi"], "Keep the answer for a good booking.")],
    },
    {
      title: "Answers 404 for a booking that does not exist",
      scenario: { calls: [get("/cinema/ticket/77")] },
      expectations: [
        answersWithStatuses(
          [404],
          "Raise a `ResponseStatusException`, and see that no handler below catches your own 404.",
        ),
      ],
    },
    {
      title: "Answers 502 when CineGo answers 503",
      scenario: { calls, faults: [failing] },
      expectations: [answersWithStatuses([502], "CineGo failed, and 502 says so.")],
    },
    {
      title: "Answers 502 when CineGo answers 401",
      scenario: { calls, faults: [{ ...failing, status: 401 }] },
      expectations: [
        answersWithStatuses(
          [502],
          "A 401 from CineGo is not the caller's fault. Only its 404 is passed on.",
        ),
      ],
    },
    {
      title: "Answers 502 when the connection drops",
      scenario: { calls, faults: [{ ...failing, failure: "drop" }] },
      expectations: [
        answersWithStatuses(
          [502],
          "This failure has no status at all. It is a `WebClientRequestException`.",
        ),
      ],
    },
    {
      title: "Answers 502 when the body is not JSON",
      scenario: { calls, faults: [{ ...failing, failure: "malformed-body" }] },
      expectations: [
        answersWithStatuses([502], "A `DecodingException` is not a `WebClientException`."),
      ],
    },
  ],
};
