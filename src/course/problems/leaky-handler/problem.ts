import { answers, answersWithStatuses, exchangeOfCall } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { get, post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const server = "webflux";
const patients = "GET citycare.test/patients/{id}";
const beds = "GET citycare.test/wards/{ward}/beds";

function givesDetail(detail: string): Expectation {
  return (trace) => {
    const body = exchangeOfCall(trace, 0)?.responseBody ?? "";
    if (body.includes(`"detail":"${detail}"`)) return undefined;
    return {
      expected: `JSON whose \`detail\` is \`${detail}\`.`,
      actual: body ? `The body was \`${body}\`.` : "There was no body.",
      advice: "`ProblemDetail.forStatusAndDetail` makes such a body.",
    };
  };
}

const leaksNothing: Expectation = (trace) => {
  const body = exchangeOfCall(trace, 0)?.responseBody ?? "";
  if (!/citycare\.test|Exception|JSON decoding error|Did not observe/.test(body)) return undefined;
  return {
    expected: "An answer in your own words.",
    actual: `The body was \`${body}\`.`,
    advice: "Say nothing of the service or its errors to the caller.",
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    calls: [get("/name/1"), get("/name/99"), get("/name/abc")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "The handler takes every `Exception`, and returns plain text. Which status does plain text get?",
    "Four rows of the table are what Spring does when no handler of yours matches.",
    "Replace the handler with three: for `WebClientResponseException.NotFound`, `WebClientException` and `TimeoutException`.",
  ],
  checks: [
    {
      title: "Keeps the good answers",
      scenario: {
        server,
        calls: [get("/name/3"), get("/free/burns")],
        data: { freeBeds: { burns: 4 } },
      },
      expectations: [answers(["Farah", "4 free"], "Leave the endpoints' answers as they were.")],
    },
    {
      title: "Answers 404 for an unknown patient",
      scenario: { server, calls: [get("/name/99")] },
      expectations: [
        answersWithStatuses([404], "A handler that sets no status answers 200."),
        givesDetail("No such record"),
        leaksNothing,
      ],
    },
    {
      title: "Answers 502 for the service's 503",
      scenario: { server, calls: [get("/free/icu")], faults: [{ endpoint: beds, failureRate: 1 }] },
      expectations: [
        answersWithStatuses(
          [502],
          "The service's status is not yours. Say that a service behind you failed.",
        ),
        givesDetail("Records are down"),
        leaksNothing,
      ],
    },
    {
      title: "Answers 502 for a dropped connection",
      scenario: {
        server,
        calls: [get("/name/1")],
        faults: [{ endpoint: patients, failureRate: 1, failure: "drop" }],
      },
      expectations: [
        answersWithStatuses(
          [502],
          "A dropped connection has no status, so it is a `WebClientRequestException`. Handle the parent of both.",
        ),
        givesDetail("Records are down"),
        leaksNothing,
      ],
    },
    {
      title: "Answers 504 for a slow service",
      scenario: { server, calls: [get("/free/icu")], faults: [{ endpoint: beds, latency: 600 }] },
      expectations: [
        answersWithStatuses(
          [504],
          "The `TimeoutException` comes from Reactor. It is not one of WebClient's errors.",
        ),
        givesDetail("Records are slow"),
        leaksNothing,
      ],
    },
    {
      title: "Keeps quiet about a broken answer",
      scenario: {
        server,
        calls: [get("/name/1")],
        faults: [{ endpoint: patients, failureRate: 1, failure: "malformed-body" }],
      },
      expectations: [
        answersWithStatuses([500], "An error that you did not foresee should stay a 500."),
        leaksNothing,
      ],
    },
    {
      title: "Leaves callers' mistakes their own statuses",
      scenario: {
        server,
        calls: [get("/name/abc"), get("/nowhere"), post("/name/1")],
      },
      expectations: [
        answersWithStatuses(
          [400, 404, 405],
          "A handler for `Exception` also takes Spring's own errors, which already had the right status.",
        ),
      ],
    },
  ],
};
