import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { printsLines } from "../../../grading/printed.ts";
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

const buy = (order: string) => post(`/tickets/${order}`);
const FROM_THE_BOOKING = "Make the ticket from the one booking that the service gives.";
const LOG_IT = "Log the booking as it passes through the chain, with `doOnNext`.";
const AFRESH =
  "Each request needs exactly one POST of its own. A cache that outlives the request gives its result, or its error, to the next.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [buy("silent-orbit/asha/2")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Count the requests on the timeline. Then find what subscribes for each of them.",
    "`booking` holds a plan, not a result. How many chains begin with it, and which of them are subscribed to?",
    "Use one chain: `doOnNext` for the log, then one `map` that makes the whole ticket.",
  ],
  checks: [
    {
      title: "Makes one booking",
      scenario: { calls: [buy("silent-orbit/asha/2")] },
      expectations: [
        keeps(
          "booking",
          [{ movie: "silent-orbit", user: "asha", seats: 2 }],
          "Each subscription is a new POST, and every chain that begins with the booking's Mono subscribes to it.",
        ),
        answers(["Booking 2: 2 seats for asha"], FROM_THE_BOOKING),
        printsLines(["Sold booking 2"], LOG_IT),
      ],
    },
    {
      title: "Lets a customer book again",
      scenario: { calls: [buy("slow-film/ravi/4"), buy("slow-film/ravi/4")] },
      expectations: [
        keeps(
          "booking",
          [
            { movie: "slow-film", user: "ravi" },
            { movie: "slow-film", user: "ravi" },
          ],
          AFRESH,
        ),
        answers(["Booking 2: 4 seats for ravi", "Booking 3: 4 seats for ravi"], FROM_THE_BOOKING),
        printsLines(["Sold booking 2", "Sold booking 3"], LOG_IT),
      ],
    },
    {
      title: "Reports a failure, and then recovers",
      scenario: {
        calls: [buy("silent-orbit/mei/3"), buy("silent-orbit/mei/3")],
        faults: [{ endpoint: "POST cinego.test/bookings", failFirst: 1 }],
      },
      expectations: [
        answersWithStatuses([500, 200], AFRESH),
        printsLines(["Sold booking 2"], "Log only a booking that was made."),
      ],
    },
  ],
};
