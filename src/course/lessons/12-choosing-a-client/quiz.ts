import { examplesIn } from "../../authoring.ts";
import { prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  sent: { title: "Quiz: three descriptions" },
  "no-body": { title: "Quiz: a response with no body" },
  adapter: { title: "Quiz: an interface over WebClient" },
  eager: { title: "Quiz: RestClient in Mono.just" },
  together: { title: "Side by side" },
  "in-turn": { title: "One after the other" },
  raced: { title: "The slower one is cancelled" },
});

export const quiz: Question[] = [
  {
    id: "sent",
    prompt: "How many requests does this RestClient send?",
    program: programs.sent,
    key: "one",
    options: [
      {
        id: "none",
        text: "None",
        holds: sendsRequests(0),
        explanation:
          "RestClient needs no subscriber. A method that reads the response sends the request at once.",
      },
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation: "Only the last line asks for the response, and that is what sends a request.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "`retrieve()` sounds as if it fetches, but it only begins to describe the response.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "`get()` and `uri()` describe a request. Unlike `getForObject`, they do not send it.",
      },
    ],
  },
  {
    id: "no-body",
    prompt: "What does this program print?",
    program: programs["no-body"],
    key: "null",
    options: [
      {
        id: "null",
        text: "null",
        holds: prints("null"),
        explanation:
          "A 204 is a success with nothing to decode, and a blocking client says so with `null`.",
      },
      {
        id: "failed",
        text: "failed",
        holds: prints("failed"),
        explanation:
          "Only a status of 400 or more is thrown. It is `requiredBody` that refuses an empty body.",
      },
      {
        id: "blank",
        text: "Insurance[provider=null, policy=null]",
        holds: prints("Insurance[provider=null, policy=null]"),
        explanation: "That would need the body `{}`. With no body, no object is made.",
      },
      {
        id: "nothing",
        text: "Nothing at all",
        holds: prints(),
        explanation:
          "Skipping the next step is what an empty Mono does. Blocking code goes on to its next line.",
      },
    ],
  },
  {
    id: "adapter",
    prompt: "The service answers 404. What does this program print?",
    program: programs.adapter,
    key: "other",
    options: [
      {
        id: "rest",
        text: "rest",
        holds: prints("rest"),
        explanation:
          "The method blocks, but that does not make it RestClient. The adapter decides which client throws.",
      },
      {
        id: "other",
        text: "other",
        holds: prints("other"),
        explanation: "WebClient does the work, so the error is a `WebClientResponseException`.",
      },
      {
        id: "no-error",
        text: "no error",
        holds: prints("no error"),
        explanation:
          "An interface does not turn a 404 into `null`, and a method with a plain result is not lazy.",
      },
    ],
  },
  {
    id: "eager",
    prompt: "Which timeline does this program give?",
    program: programs.eager,
    key: "in-turn",
    options: [
      {
        id: "together",
        text: "Both start together",
        drawnFrom: programs.together,
        explanation:
          "`zip` can overlap only work that starts when it subscribes. These calls are over before `zip` exists.",
      },
      {
        id: "in-turn",
        text: "One after the other",
        drawnFrom: programs["in-turn"],
        explanation:
          "Each argument of `Mono.just` is computed first, and each holds the thread until its response is there.",
      },
      {
        id: "raced",
        text: "The first to answer cancels the other",
        drawnFrom: programs.raced,
        explanation:
          "That is `firstWithValue`. `zip` needs both values, and these calls cannot be cancelled by a chain.",
      },
    ],
  },
  {
    id: "successor",
    prompt:
      "A Spring MVC service makes one call for each request, with `RestTemplate`. The team wants to leave the deprecated class with the least change. What fits best?",
    key: "rest-client",
    options: [
      {
        id: "rest-client",
        text: "RestClient, which blocks in the same way",
        explanation:
          "It is the named successor, and it throws the same exceptions, so the error handling can stay.",
      },
      {
        id: "web-client",
        text: "WebClient, the only client that is still developed",
        explanation:
          "That was common advice before RestClient existed. It would bring Reactor and other exceptions, for no gain here.",
      },
      {
        id: "webflux",
        text: "WebFlux, since newer clients need that server",
        explanation: "No client needs a particular server. Even WebClient works in Spring MVC.",
      },
      {
        id: "interface",
        text: "An HTTP interface, which needs no client under it",
        explanation: "An interface is only a front. An adapter must still connect it to a client.",
      },
    ],
  },
];
