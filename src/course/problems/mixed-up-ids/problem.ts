import { crowdsGet, crowdWaitsAtMost } from "../../../grading/crowds.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { requestsTo } from "../../../grading/requests.ts";
import { headerIn } from "../../../grading/sent.ts";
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

const server = "webflux";
const NAMES = ["Asha", "Ravi", "Lena", "Omar", "Mei"];
const CUSTOMERS = [1, 2, 3, 4, 5, 6, 7, 8];
const SUMMARIES = CUSTOMERS.map(
  (id) => `${NAMES[(id - 1) % NAMES.length]} has ${100 + 20 * id} points`,
);

type RequestIdOf = (customer: number) => string | undefined;
const always: RequestIdOf = (customer) => `r-${(customer * 37) % 100}`;
const sometimes: RequestIdOf = (customer) =>
  customer % 3 === 0 ? undefined : `lunch-${customer * 11}`;

function lunchtime(requestIdOf: RequestIdOf) {
  return CUSTOMERS.map((customer) => {
    const id = requestIdOf(customer);
    const headers = id === undefined ? undefined : { "X-Request-Id": id };
    return { ...get(`/summary/${customer}`), headers, users: 1, over: 0, after: customer * 10 };
  });
}

function passesOn(requestIdOf: RequestIdOf, advice: string): Expectation {
  const describe = (id?: string) => (id === undefined ? "no id" : `\`${id}\``);
  return (trace) => {
    for (const customer of CUSTOMERS) {
      for (const path of [`/users/${customer}`, `/users/${customer}/points`]) {
        const calls = requestsTo(trace, path);
        const ids = calls.map(({ requestHeaders }) => headerIn(requestHeaders, "X-Request-Id"));
        if (ids.length === 1 && ids[0] === requestIdOf(customer)) continue;
        return {
          expected: `One call to \`${path}\`, with ${describe(requestIdOf(customer))}.`,
          actual:
            ids.length === 1 ? `It carried ${describe(ids[0])}.` : `There were ${ids.length}.`,
          advice,
        };
      }
    }
    return undefined;
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    load: lunchtime(always),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Select the calls for points on the timeline, and read their headers. Who last wrote to that thread's MDC?",
    "In the server's filter, add `contextWrite` below `chain.filter(exchange)`. A Context cannot hold `null`.",
    "In the client's filter, wrap the exchange in `Mono.deferContextual`, and read the id with `getOrDefault`.",
  ],
  checks: [
    {
      title: "Keeps eight customers apart",
      scenario: { server, load: lunchtime(always) },
      expectations: [
        crowdsGet(SUMMARIES, "Keep the answers as they were."),
        passesOn(
          always,
          "A thread, like a field, is shared by many requests. Write the id to the Context, below the rest of the chain.",
        ),
        ...CUSTOMERS.map((_, crowd) =>
          crowdWaitsAtMost(crowd, 450, "Do not make the requests take turns."),
        ),
        holdsNoThread("Keeping a request on one thread would hold that thread."),
      ],
    },
    {
      title: "Lends no id to a request without one",
      scenario: { server, load: lunchtime(sometimes) },
      expectations: [
        crowdsGet(
          SUMMARIES,
          "The header is optional. A Context refuses `null`, and `get` fails for a missing key.",
        ),
        passesOn(sometimes, "With no id of its own, a request must send no header."),
      ],
    },
  ],
};
