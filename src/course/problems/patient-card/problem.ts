import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { sends, startsTogether } from "../../../grading/requests.ts";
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

const insurance = "GET citycare.test/patients/{id}/insurance";
const patient = "GET citycare.test/patients/{id}";
const ONCE = {
  tooFew: "Both parts come from the service.",
  tooMany: "Subscribe to each call once.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/card/1"), get("/card/2")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "A method that returns a Mono needs `WebClientAdapter`. In TypeScript its result is `monoOf(Patient)`.",
    "Go through the starter's `null` test and each `catch`. What does WebClient do in that same case?",
    "No body is now an empty Mono. No response is `WebClientRequestException`. Every error status is a `WebClientResponseException`, so ask it for its status.",
  ],
  checks: [
    {
      title: "Makes both calls together",
      scenario: { calls: [get("/card/1"), get("/card/3")] },
      expectations: [
        answers(["Meera: SafeLife", "Farah: Amber"], "Join the name and the provider, as before."),
        startsTogether(
          ["/patients/1", "/patients/1/insurance"],
          "Neither call needs the other. Let the methods return Monos, and zip them.",
        ),
        sends(1, "/patients/1", ONCE),
        sends(1, "/patients/1/insurance", ONCE),
        holdsNoThread("Return the Mono, and let Spring subscribe."),
      ],
    },
    {
      title: "Prints a card with no insurance",
      scenario: { calls: [get("/card/2")] },
      expectations: [
        answers(
          ["Joseph: not insured"],
          "What was `null` is now an empty Mono, which empties a `zip`.",
        ),
      ],
    },
    {
      title: "Answers 404 for an unknown patient",
      scenario: { calls: [get("/card/99")] },
      expectations: [
        answersWithStatuses(
          [404],
          "WebClient has its own exception for a 404, and either call may give it first.",
        ),
      ],
    },
    {
      title: "Survives a 502 from insurance",
      scenario: {
        calls: [get("/card/3")],
        faults: [{ endpoint: insurance, failureRate: 1, status: 502 }],
      },
      expectations: [
        answers(["Farah: ask the office"], "WebClient never throws `HttpServerErrorException`."),
      ],
    },
    {
      title: "Survives no response from insurance",
      scenario: {
        calls: [get("/card/1")],
        faults: [{ endpoint: insurance, failureRate: 1, failure: "drop" }],
      },
      expectations: [
        answers(
          ["Meera: ask the office"],
          "`ResourceAccessException` has become `WebClientRequestException`.",
        ),
      ],
    },
    {
      title: "Does not hide a 403",
      scenario: {
        calls: [get("/card/1")],
        faults: [{ endpoint: insurance, failureRate: 1, status: 403 }],
      },
      expectations: [
        answersWithStatuses([500], "WebClient has one class for 4xx and 5xx. Look at the status."),
      ],
    },
    {
      title: "Does not hide an answer that it cannot read",
      scenario: {
        calls: [get("/card/1")],
        faults: [{ endpoint: insurance, failureRate: 1, failure: "malformed-body" }],
      },
      expectations: [
        answersWithStatuses([500], "Bad JSON is no outage. List the errors that get the fallback."),
      ],
    },
    {
      title: "Fails without the patient's record",
      scenario: { calls: [get("/card/1")], faults: [{ endpoint: patient, failureRate: 1 }] },
      expectations: [answersWithStatuses([500], "The fallback is for the insurance call alone.")],
    },
  ],
};
