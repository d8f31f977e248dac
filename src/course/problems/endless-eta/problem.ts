import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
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

const endpoint = "GET tiffinbox.test/kitchen/eta";
const calls = [get("/banner")];
const FALLBACK = ["Lunch is on its way"];
const NO_RESPONSE = "With no response, a blocking client throws `ResourceAccessException`.";
const ONCE = { tooFew: "Ask the kitchen.", tooMany: "Do not ask again." };

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    'Under "Break the services", make the kitchen hang. `new RestTemplate()` has no limit of any kind.',
    "Make a `SimpleClientHttpRequestFactory`, set both of its timeouts, and pass it to the constructor. One wait can follow the other, so their sum must fit.",
    "Catch `ResourceAccessException` and `HttpServerErrorException`, but not their parent.",
  ],
  checks: [
    {
      title: "Waits for a busy kitchen",
      scenario: {
        calls,
        data: { etaMinutes: 52 },
        faults: [{ endpoint, connectTime: 250, latency: 700 }],
      },
      expectations: [
        answers(["Lunch in 52 minutes"], "This kitchen is slow but healthy. Wait for its number."),
        answersWithin(1200, "Add no wait of your own."),
      ],
    },
    {
      title: "Gives up on a silent kitchen",
      scenario: { calls, faults: [{ endpoint, connectTime: 250, latency: 600_000 }] },
      expectations: [
        answers(
          FALLBACK,
          "A connect timeout does not limit the wait for an answer. Set a read timeout, and catch its error.",
        ),
        answersWithin(1200, "The two waits add up: first connecting, then reading."),
        leavesNoRequestOpen("Put the limit on the client, which can close the connection."),
      ],
    },
    {
      title: "Gives up on a connection that does not open",
      scenario: { calls, faults: [{ endpoint, connectTime: 20_000 }] },
      expectations: [
        answersWithin(
          1200,
          "A read timeout starts only when there is a connection. Set a connect timeout.",
        ),
        answers(FALLBACK, NO_RESPONSE),
      ],
    },
    {
      title: "Keeps its promise when connecting is slow too",
      scenario: { calls, faults: [{ endpoint, connectTime: 510, latency: 600_000 }] },
      expectations: [
        answersWithin(1200, "One wait can follow the other, so the sum of both limits must fit."),
        answers(FALLBACK, NO_RESPONSE),
      ],
    },
    {
      title: "Survives a dropped connection",
      scenario: { calls, faults: [{ endpoint, failureRate: 1, failure: "drop" }] },
      expectations: [answers(FALLBACK, NO_RESPONSE)],
    },
    {
      title: "Survives a 503",
      scenario: { calls, faults: [{ endpoint, failureRate: 1 }] },
      expectations: [
        answers(
          FALLBACK,
          "A 5xx is a response, so it has another exception: `HttpServerErrorException`.",
        ),
        sends(1, "/kitchen/eta", ONCE),
      ],
    },
    {
      title: "Does not hide a 401",
      scenario: { calls, faults: [{ endpoint, failureRate: 1, status: 401 }] },
      expectations: [
        answersWithStatuses(
          [500],
          "`RestClientException` is the parent of the 4xx errors too. Catch less.",
        ),
      ],
    },
  ],
};
