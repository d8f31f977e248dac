import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
import { keeps } from "../../../grading/records.ts";
import { sends } from "../../../grading/requests.ts";
import { holdsNoThread } from "../../../grading/threads.ts";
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
const account = "GET cinego.test/account";
const bookings = "POST cinego.test/bookings";
const anonymous = post("/book/silent-orbit");
const bookAs = (token: string) => ({ ...anonymous, headers: { Authorization: `Bearer ${token}` } });
const member = bookAs("cinego-token");
const nothingIsBooked = keeps(
  "booking",
  [],
  "The endpoint must not start until the service has said yes.",
);
const ASK = {
  tooFew: "Ask the service about every request with a header.",
  tooMany: "Ask only when there is a header to check, and only once.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    calls: [get("/prices"), bookAs("stolen"), member],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Write the check as a Mono that completes for a member, and fails with a `ResponseStatusException` for anybody else.",
    "`chain.filter(exchange)` is a Mono too: the whole rest of the request. Join it on with `then`.",
    "Put the timeout and the error mapping on the check alone, above the `then`. Below it they would cover the endpoint as well.",
  ],
  checks: [
    {
      title: "Leaves the prices public",
      scenario: { server, calls: [get("/prices")] },
      expectations: [
        answers(["200 a seat"], "Pass this path straight on."),
        sends(0, "/account", ASK),
      ],
    },
    {
      title: "Lets a member book",
      scenario: { server, calls: [member, member] },
      expectations: [
        answers(
          ["Booked silent-orbit", "Booked silent-orbit"],
          "After a yes, go on with `chain.filter(exchange)`.",
        ),
        sends(2, "/account", ASK),
        sends(2, "/bookings", {
          tooFew: "Let the endpoint run.",
          tooMany: "Pass the request on once.",
        }),
        holdsNoThread("Return a chain from the filter, and do not wait in it."),
      ],
    },
    {
      title: "Refuses a caller with no header",
      scenario: { server, calls: [anonymous, get("/added-next-year")] },
      expectations: [
        answersWithStatuses([401, 401], "List what is public, and refuse all the rest."),
        sends(0, "/account", ASK),
        nothingIsBooked,
      ],
    },
    {
      title: "Makes nothing public but the prices",
      scenario: { server, calls: [post("/prices"), get("/prices/staff")] },
      expectations: [
        answersWithStatuses(
          [401, 401],
          "Only `GET /prices` is public. Compare the method, and the whole path.",
        ),
      ],
    },
    {
      title: "Refuses a wrong token",
      scenario: { server, calls: [bookAs("stolen")] },
      expectations: [
        answersWithStatuses(
          [401],
          "Pass on the caller's own header, and follow the service's answer.",
        ),
        nothingIsBooked,
      ],
    },
    {
      title: "Stays shut during an outage",
      scenario: {
        server,
        calls: [member],
        faults: [{ endpoint: account, failureRate: 1, status: 500 }],
      },
      expectations: [
        answersWithStatuses(
          [503],
          "An outage does not mean that the caller is a stranger, nor a member.",
        ),
        nothingIsBooked,
      ],
    },
    {
      title: "Does not wait for a slow check",
      scenario: { server, calls: [member], faults: [{ endpoint: account, latency: 5000 }] },
      expectations: [
        answersWithStatuses([503], "Limit the check with `timeout`, above the error mapping."),
        answersWithin(500, "The limit is 500 ms."),
        nothingIsBooked,
      ],
    },
    {
      title: "Waits for a slow booking",
      scenario: {
        server,
        calls: [member],
        faults: [
          { endpoint: account, latency: 480 },
          { endpoint: bookings, latency: 900 },
        ],
      },
      expectations: [answers(["Booked silent-orbit"], "The 500 ms are for the check alone.")],
    },
    {
      title: "Leaves an endpoint's failure alone",
      scenario: {
        server,
        calls: [member],
        faults: [{ endpoint: bookings, failureRate: 1, status: 401 }],
      },
      expectations: [
        answersWithStatuses(
          [500],
          "An error operator below `chain.filter` also gets the endpoint's errors. Move it up.",
        ),
      ],
    },
  ],
};
