import { answersWithStatuses, exchangeOfCall } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { keeps } from "../../../grading/records.ts";
import { headerIn, sendsHeader } from "../../../grading/sent.ts";
import { sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const BOOKINGS = "/bookings";

const order = (path: string, user: string, id: string) => ({
  method: "POST",
  path: `/cinema/tickets/${path}`,
  headers: { "X-User": user, "X-Request-Id": id },
});
const first = order("silent-orbit?seats=2", "asha", "r-1");
const calls = [first, order("slow-film?seats=5", "omar", "r-2")];

function pointsTo(call: number, location: string): Expectation {
  return (trace) => {
    const given = headerIn(exchangeOfCall(trace, call)?.responseHeaders, "Location");
    if (given === location) return undefined;
    return {
      expected: `\`Location: ${location}\``,
      actual: given ? `\`Location: ${given}\`` : "There was no such header.",
      advice: "Point to the ticket in your own app, with the id that CineGo gave.",
    };
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls: [first] },
  solution: sourcesOf(files, "solution"),
  hints: [
    "There are three steps: describe the POST, read the `Booking`, and turn it into your own response.",
    "`header(name, value)` and `bodyValue(…)` both come before `retrieve()`.",
    "End with `bodyToMono` for a `Booking`, then `map` it to `ResponseEntity.created(…).build()`.",
  ],
  checks: [
    {
      title: "Books for each customer, and points to each ticket",
      scenario: { calls },
      expectations: [
        keeps(
          "booking",
          [
            { movie: "silent-orbit", user: "asha", seats: 2 },
            { movie: "slow-film", user: "omar", seats: 5 },
          ],
          "Give `bodyValue` the film, the user and the seats, and return the chain.",
        ),
        answersWithStatuses([201, 201], "Turn the booking into a `ResponseEntity`."),
        pointsTo(0, "/cinema/tickets/2"),
        pointsTo(1, "/cinema/tickets/3"),
      ],
    },
    {
      title: "Sends both headers",
      scenario: { calls },
      expectations: [
        sendsHeader(
          BOOKINGS,
          "X-Client",
          ["box-office", "box-office"],
          "Set it on the request, or as a default on the client.",
        ),
        sendsHeader(
          BOOKINGS,
          "X-Request-Id",
          ["r-1", "r-2"],
          "Each caller has an id of their own. Set it on the request.",
        ),
      ],
    },
    {
      title: "Does not claim a booking that failed",
      scenario: {
        calls: [first],
        faults: [{ endpoint: "POST cinego.test/bookings", failFirst: 50 }],
      },
      expectations: [
        answersWithStatuses(
          [500],
          "Wait for CineGo's answer and let its error through, or the customer holds a ticket that does not exist.",
        ),
      ],
    },
  ],
};
