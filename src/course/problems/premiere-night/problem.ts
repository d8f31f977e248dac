import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
import { keeps } from "../../../grading/records.ts";
import { pausesWithin, sends, startsTogether } from "../../../grading/requests.ts";
import { sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import type { Failure } from "../../../trace/scenario.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const BOOKINGS = "/bookings";
const BOOK = "POST cinego.test/bookings";
const VOTES = "GET cinego.test/ratings/{movie}";
const NEXT = "GET cinego.test/ratings";

const order = (id: string) => ({
  method: "POST",
  path: "/cinema/checkout/silent-orbit?seats=2",
  headers: { "X-User": "asha", "X-Order-Id": id },
});
const calls = [order("o-1")];
const failing = (endpoint: string, failure: Failure, failFirst = 50) => ({
  endpoint,
  failure,
  failFirst,
});

const SEATS = { movie: "silent-orbit", user: "asha", seats: 2 };
const ticket = (id = 2) => `Booking ${id}. Votes: 940. See next: Monsoon Express`;

const booksOnce = keeps(
  "booking",
  [SEATS],
  "An attempt that fails may still have booked. Send the same key with each.",
);
const attempts = (count: number, advice: string) =>
  sends(count, BOOKINGS, { tooFew: advice, tooMany: advice });
const asksOnce = (path: string) =>
  sends(1, path, {
    tooFew: "Ask for each extra.",
    tooMany: "An extra gets one attempt. Retry only the booking.",
  });

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
    faults: [failing(BOOK, "drop", 1)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Work on each of the three Monos by itself, then zip them. One small function can protect both extras.",
    "An extra needs `timeout`, `onErrorReturn` and `defaultIfEmpty`. For the key, which value stays the same when the customer clicks twice?",
    "The booking's order is `timeout`, `retryWhen`, `timeout`, `onErrorMap`. An error that the filter refuses passes unchanged, so a 409 is still a `WebClientResponseException.Conflict`.",
    "A response that breaks off halfway is a `WebClientResponseException` with a 2xx status. Your filter must accept it.",
  ],
  checks: [
    {
      title: "Makes the three calls together",
      scenario: {
        calls,
        data: { ratings: { "silent-orbit": { movie: "The Silent Orbit", stars: 4.8, votes: 61 } } },
        faults: [
          { endpoint: BOOK, latency: 490 },
          { endpoint: VOTES, latency: 290 },
        ],
      },
      expectations: [
        answers(
          ["Booking 2. Votes: 61. See next: The Silent Orbit"],
          "Build the text from the three answers, and give each call its full time.",
        ),
        startsTogether(
          [BOOKINGS, "/ratings/silent-orbit", "/ratings"],
          "No call needs another's answer.",
        ),
        attempts(1, "The first attempt was in time."),
        booksOnce,
      ],
    },
    {
      title: "Books although one extra hangs and the other fails",
      scenario: { calls, faults: [failing(VOTES, "hang"), failing(NEXT, "status")] },
      expectations: [
        answers(
          ["Booking 2. Votes: ?. See next: ?"],
          "Give each extra a timeout and a fallback, inside the zip.",
        ),
        answersWithin(300, "An extra gets 300 ms."),
        asksOnce("/ratings"),
      ],
    },
    {
      title: "Books although one extra has no body and the other hangs",
      scenario: { calls, faults: [failing(VOTES, "empty-body"), failing(NEXT, "hang")] },
      expectations: [
        answers(
          ["Booking 2. Votes: ?. See next: ?"],
          "An empty source ends a zip. Give each extra a default.",
        ),
        answersWithin(300, "An extra gets 300 ms."),
      ],
    },
    {
      title: "Books once when two answers are lost",
      scenario: { calls, faults: [failing(BOOK, "drop", 2)] },
      expectations: [
        booksOnce,
        answers([ticket()], "Retry a lost connection, twice if need be."),
        pausesWithin(
          [
            [100, 300],
            [100, 300],
          ],
          BOOKINGS,
          "Pause before each retry.",
        ),
        asksOnce("/ratings/silent-orbit"),
      ],
    },
    {
      title: "Books once when an answer breaks off",
      scenario: { calls, faults: [failing(BOOK, "drop-mid-body", 1)] },
      expectations: [
        booksOnce,
        answers(
          [ticket()],
          "A response that breaks off is a `WebClientResponseException` with a 2xx status. Retry it too.",
        ),
      ],
    },
    {
      title: "Tries again after an attempt that hangs",
      scenario: { calls, faults: [failing(BOOK, "hang", 1)] },
      expectations: [
        answers([ticket()], "Put a timeout above the retry, and let the filter accept it."),
        answersWithin(950, "An attempt gets 500 ms."),
      ],
    },
    {
      title: "Tells a second click from a second order",
      scenario: { calls: [order("o-1"), order("o-1"), order("o-2")] },
      expectations: [
        keeps("booking", [SEATS, SEATS], "Make the key from the order id."),
        answers([ticket(), ticket(), ticket(3)], "Make the key from the order id."),
      ],
    },
    {
      title: "Answers 409 when the film is sold out",
      scenario: { calls, faults: [{ ...failing(BOOK, "status"), status: 409 }] },
      expectations: [
        attempts(1, "Never retry a 4xx."),
        answersWithStatuses([409], "Pass this one status on."),
      ],
    },
    {
      title: "Answers 503 when the booking has no body",
      scenario: { calls, faults: [failing(BOOK, "empty-body")] },
      expectations: [
        answersWithStatuses(
          [503],
          "With no body, the booking is not confirmed. An empty source ends a zip with no error.",
        ),
      ],
    },
    {
      title: "Answers 503 after three 500s",
      scenario: { calls, faults: [{ ...failing(BOOK, "status"), status: 500 }] },
      expectations: [
        attempts(3, "Retry a 5xx twice."),
        answersWithStatuses([503], "Turn the retry's own error into a 503."),
      ],
    },
    {
      title: "Answers 503 in time when every attempt is too slow",
      scenario: { calls, faults: [{ endpoint: BOOK, latency: 2000 }] },
      expectations: [
        answersWithStatuses([503], "A booking that is not confirmed in time is a 503."),
        answersWithin(1500, "All attempts together need a deadline, below the retry."),
        booksOnce,
      ],
    },
  ],
};
