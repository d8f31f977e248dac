import { examplesIn, get } from "../../authoring.ts";
import { answersWithStatus, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  nearest: { title: "Quiz: two handlers match", server: "webflux", calls: [get("/eta")] },
  unchecked: {
    title: "Quiz: a rule on the body",
    server: "webflux",
    calls: [{ method: "POST", path: "/seats", body: '{"count":0}' }],
  },
  "filter-error": { title: "Quiz: an error in a filter", server: "webflux", calls: [get("/menu")] },
  "status-only": {
    title: "Quiz: a filter that sets a status",
    server: "webflux",
    calls: [{ method: "POST", path: "/admit" }],
  },
});

export const quiz: Question[] = [
  {
    id: "nearest",
    prompt: "Which status does `GET /eta` get?",
    program: programs.nearest,
    key: "nearest",
    options: [
      {
        id: "first",
        text: "502",
        holds: answersWithStatus(502),
        explanation: "Handlers are not tried from top to bottom. That is how a router works.",
      },
      {
        id: "nearest",
        text: "503",
        holds: answersWithStatus(503),
        explanation: "Both handlers match, and the one whose class is nearest to the error wins.",
      },
      {
        id: "neither",
        text: "500",
        holds: answersWithStatus(500),
        explanation: "Handlers see an error signal just as they see a thrown exception.",
      },
      {
        id: "handled",
        text: "200",
        holds: answersWithStatus(200),
        explanation:
          "That happens when a handler returns a plain value. A `ProblemDetail` sets the status.",
      },
    ],
  },
  {
    id: "unchecked",
    prompt: 'The body is `{"count":0}`. Which status does it get?',
    program: programs.unchecked,
    key: "accepted",
    options: [
      {
        id: "accepted",
        text: "200",
        holds: answersWithStatus(200),
        explanation: "The rule exists, but nothing asks for it to be checked. That takes `Valid`.",
      },
      {
        id: "refused",
        text: "400",
        holds: answersWithStatus(400),
        explanation: "That would be so with `Valid`. Declaring a constraint does not apply it.",
      },
      {
        id: "crashed",
        text: "500",
        holds: answersWithStatus(500),
        explanation:
          "A constraint is only a description. It throws nothing when the record is made.",
      },
    ],
  },
  {
    id: "filter-error",
    prompt: "Which status does `GET /menu` get?",
    program: programs["filter-error"],
    key: "boot",
    options: [
      {
        id: "handled",
        text: "503",
        holds: answersWithStatus(503),
        explanation:
          "The filter failed before the request reached the part of Spring that has exception handlers.",
      },
      {
        id: "boot",
        text: "500",
        holds: answersWithStatus(500),
        explanation:
          "Only Spring Boot's `WebExceptionHandler` sees the error, and the error carries no status.",
      },
      {
        id: "served",
        text: "200",
        holds: answersWithStatus(200),
        explanation: "The controller runs only if the filter returns `chain.filter(exchange)`.",
      },
    ],
  },
  {
    id: "status-only",
    prompt: "`POST /admit` is called once. How many requests reach the admissions service?",
    program: programs["status-only"],
    key: "one",
    options: [
      {
        id: "none",
        text: "None",
        holds: sendsRequests(0),
        explanation:
          "Setting a status does not end the request. The filter would have to return `setComplete()`.",
      },
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation:
          "The filter passes the request on, so the controller does its work. Only a status of 403 would stop it: WebFlux takes that for a refused CORS request.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "The filter's Mono includes the controller's. Spring subscribes to the whole, once.",
      },
    ],
  },
  {
    id: "message",
    prompt: "Why should a global handler not send `error.getMessage()` to the caller?",
    key: "leak",
    options: [
      {
        id: "leak",
        text: "It can hold internal addresses and data",
        explanation:
          "WebClient's messages name the URL, and RestClient's include the other service's body.",
      },
      {
        id: "blocks",
        text: "Reading it blocks the server's event loop",
        explanation: "The message is a string that is already in memory.",
      },
      {
        id: "committed",
        text: "The response has always been sent by then",
        explanation:
          "That is so only for a stream that has begun. Otherwise the handler writes the whole response.",
      },
      {
        id: "wrapped",
        text: "Reactor replaces it with a message of its own",
        explanation: "An error signal carries the exception as it is, with its message.",
      },
    ],
  },
];
