import { exchangeOfCall } from "../../../grading/answers.ts";
import { answersWithStatus, prints } from "../../quiz.ts";
import { examplesIn } from "../../authoring.ts";
import type { Option, Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  missing: { title: "Quiz: a missing row", calls: [{ method: "GET", path: "/titles/9" }] },
  inside: { title: "Quiz: an error handled inside" },
  misses: {
    title: "Quiz: caching what is not there",
    calls: [
      { method: "GET", path: "/titles/9" },
      { method: "GET", path: "/titles/9" },
      { method: "GET", path: "/titles/9" },
    ],
  },
});

const answersWith =
  (status: number, body: string): Option["holds"] =>
  (trace) => {
    const answer = exchangeOfCall(trace, 0);
    return answer?.status === status && (answer.responseBody ?? "") === body;
  };

const asksDatabase =
  (count: number): Option["holds"] =>
  ({ data }) =>
    data?.operations.filter(({ name }) => name === "findById").length === count;

export const quiz: Question[] = [
  {
    id: "missing",
    prompt: "No film has the id 9. What does `GET /titles/9` answer?",
    program: programs.missing,
    key: "empty",
    options: [
      {
        id: "empty",
        text: "200, with an empty body",
        holds: answersWith(200, ""),
        explanation: "A missing row is an empty Mono, and Spring answers that with 200.",
      },
      {
        id: "fallback",
        text: "200, with `no such film`",
        holds: answersWith(200, "no such film"),
        explanation: "`onErrorReturn` needs an error. Empty is not one.",
      },
      {
        id: "missing",
        text: "404",
        holds: answersWithStatus(404),
        explanation: "Only if you say so, with `switchIfEmpty`.",
      },
      {
        id: "crash",
        text: "500",
        holds: answersWithStatus(500),
        explanation: "`map` is never called, so there is no null to fail on.",
      },
    ],
  },
  {
    id: "inside",
    prompt: "A2 is already taken when A1 and A2 are booked. How many seats are taken at the end?",
    program: programs.inside,
    key: "two",
    options: [
      {
        id: "two",
        text: "2",
        holds: prints("taken: 2"),
        explanation: "The transaction saw a normal completion, so it committed A1.",
      },
      {
        id: "one",
        text: "1",
        holds: prints("taken: 1"),
        explanation:
          "A rollback needs the error to reach the transaction. `onErrorComplete` took it first.",
      },
      {
        id: "three",
        text: "3",
        holds: prints("taken: 3"),
        explanation: "The unique key still refuses a second A2.",
      },
      {
        id: "zero",
        text: "0",
        holds: prints("taken: 0"),
        explanation: "The first A2 was committed long before. No rollback reaches it.",
      },
    ],
  },
  {
    id: "misses",
    prompt:
      "No film has the id 9, and it is asked for three times. How many times is the database asked?",
    program: programs.misses,
    key: "three",
    options: [
      {
        id: "three",
        text: "3",
        holds: asksDatabase(3),
        explanation: "Only a film that was found is cached. A miss leaves nothing behind.",
      },
      {
        id: "one",
        text: "1",
        holds: asksDatabase(1),
        explanation:
          "That is so for a film that exists. To remember an absence, you must store a marker.",
      },
      {
        id: "zero",
        text: "0",
        holds: asksDatabase(0),
        explanation:
          'An empty answer from Redis means "not cached", and `switchIfEmpty` goes on to the database.',
      },
    ],
  },
  {
    id: "context",
    prompt: "How does a repository call know which reactive transaction it is in?",
    key: "context",
    options: [
      {
        id: "context",
        text: "From the subscription's `Context`",
        explanation: "That is why only calls that are part of the returned chain take part.",
      },
      {
        id: "thread",
        text: "From a `ThreadLocal` of the current thread",
        explanation: "That is how blocking transactions work. A chain changes threads.",
      },
      {
        id: "method",
        text: "From the method in which it was written",
        explanation: "A chain that you subscribe to yourself is outside, wherever it is written.",
      },
      {
        id: "time",
        text: "From being made while it is open",
        explanation: "Many transactions are open at once, for different requests.",
      },
    ],
  },
  {
    id: "jpa",
    prompt: "A WebFlux controller returns `Mono.just(jpaRepository.findAll())`. What happens?",
    key: "holds",
    options: [
      {
        id: "holds",
        text: "The query holds an event loop",
        explanation:
          "The argument is worked out first, on the calling thread. Every request on that loop waits.",
      },
      {
        id: "throws",
        text: "Reactor throws an `IllegalStateException`",
        explanation: "That check is in `block()` only. JDBC blocks silently.",
      },
      {
        id: "moves",
        text: "Spring moves the query to another thread",
        explanation: "Not by default. You need `fromCallable` and `subscribeOn(boundedElastic())`.",
      },
      {
        id: "lazy",
        text: "The query runs when the Mono is subscribed",
        explanation: "`just` takes a value that already exists.",
      },
    ],
  },
];
