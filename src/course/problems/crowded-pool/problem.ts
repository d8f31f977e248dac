import { answers } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { requestsTo } from "../../../grading/requests.ts";
import { atMostAtOnce } from "../../../grading/traffic.ts";
import { get, post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const refresh = post("/cinema/refresh");
const ticket = get("/cinema/ticket/1");
const faults = [{ endpoint: "GET cinego.test/search", latency: 1000 }];

const ticketDoesNotWait: Expectation = ({ exchanges }) => {
  const { start, end = Infinity } = exchanges.findLast(({ call }) => call !== undefined)!;
  if (end <= 60) return undefined;
  return {
    expected: "Each refresh is answered at once, and the ticket 60 ms later.",
    actual: `The ticket was asked for at ${start} ms, and answered at ${end} ms.`,
    advice:
      "Keep a connection that no refresh can take. A limit on `flatMap` holds only for one refresh.",
  };
};

function fetchesPages(count: number, millis: number): Expectation {
  return (trace) => {
    const fetched = requestsTo(trace, "/search").filter(
      ({ status, end = Infinity }) => status === 200 && end <= millis,
    );
    if (fetched.length === count) return undefined;
    return {
      expected: `${count} pages are fetched within ${millis} ms.`,
      actual: `${fetched.length} were.`,
      advice:
        "Fetch every page, three at a time. A pool's queue has a limit, and a request that finds it full fails.",
    };
  };
}

function afterRefreshes(count: number) {
  return {
    scenario: { calls: [...Array<typeof refresh>(count).fill(refresh), ticket], faults },
    expectations: [
      answers(
        [...Array<string>(count).fill("Started"), "2 seats for ravi"],
        "Keep both endpoints' answers as they are.",
      ),
      ticketDoesNotWait,
      atMostAtOnce(4, "CineGo counts the connections of all your pools together."),
      fetchesPages(9 * count, 3000 * count),
    ],
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [refresh, ticket],
    faults,
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "On the timeline, where does the ticket's request spend its time?",
    "A limit on `flatMap` holds for one refresh. What could all refreshes share, and tickets not?",
    "Build two clients, with a pool of 3 and a pool of 1. Keep the refresh from overflowing its pool's queue, with a concurrency on `flatMap`.",
  ],
  checks: [
    { title: "Shows a ticket at once during a refresh", ...afterRefreshes(1) },
    { title: "Shows a ticket at once during two refreshes", ...afterRefreshes(2) },
  ],
};
