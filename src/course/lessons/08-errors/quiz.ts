import { examplesIn, get } from "../../authoring.ts";
import { answersWithStatus, prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  order: { title: "Quiz: two handlers" },
  exchange: { title: "Quiz: exchangeToMono and a 404" },
  look: { title: "Quiz: logging an error", calls: [get("/desk/name/9")] },
  dropped: {
    title: "Quiz: a lost connection",
    faults: [{ endpoint: "GET citycare.test/patients/{id}", failFirst: 1, failure: "drop" }],
  },
});

export const quiz: Question[] = [
  {
    id: "order",
    prompt: "The service answers 404. What is printed?",
    program: programs.order,
    key: "broken",
    options: [
      {
        id: "missing",
        text: "`missing`",
        holds: prints("missing"),
        explanation:
          "The 404 is now only the cause of another exception. A handler tests the exception itself, not its cause.",
      },
      {
        id: "broken",
        text: "`broken`",
        holds: prints("broken"),
        explanation:
          "`onErrorMap` changed the type, so the first fallback does not match and the second does.",
      },
      {
        id: "error",
        text: "`error`",
        holds: prints("error"),
        explanation:
          "The error from `onErrorMap` is an ordinary one. Handlers below can still catch it.",
      },
      {
        id: "both",
        text: "`missing`, then `broken`",
        holds: prints("missing", "broken"),
        explanation: "After one fallback has given a value, there is no error left for the next.",
      },
    ],
  },
  {
    id: "exchange",
    prompt: "The service answers 404, with a JSON body that describes the error. What is printed?",
    program: programs.exchange,
    key: "found",
    options: [
      {
        id: "found",
        text: "`found`",
        holds: prints("found"),
        explanation:
          "Nothing here looks at the status, so the error's body is read as if it were a patient.",
      },
      {
        id: "empty",
        text: "`empty`",
        holds: prints("empty"),
        explanation:
          "A 404 does not mean an empty Mono. This one has a body, and the body is read.",
      },
      {
        id: "error",
        text: "`error`",
        holds: prints("error"),
        explanation:
          "Only `retrieve()` turns a status into an error. With `exchangeToMono`, that is your job.",
      },
    ],
  },
  {
    id: "look",
    prompt: "The service answers 404. What does the desk's caller get?",
    program: programs.look,
    key: "unhandled",
    options: [
      {
        id: "default",
        text: "200, with `Please register`",
        holds: answersWithStatus(200),
        explanation:
          "`doOnError` does not turn the error into an empty result, and `defaultIfEmpty` ignores errors.",
      },
      {
        id: "passed-on",
        text: "404, as the service said",
        holds: answersWithStatus(404),
        explanation: "Spring does not copy the status out of a `WebClientResponseException`.",
      },
      {
        id: "unhandled",
        text: "500, after the log line",
        holds: answersWithStatus(500),
        explanation: "`doOnError` only looks. The error goes on, and reaches Spring unhandled.",
      },
      {
        id: "gateway",
        text: "502, as a service failed",
        holds: answersWithStatus(502),
        explanation: "A 502 is sent only if you choose it.",
      },
    ],
  },
  {
    id: "dropped",
    prompt: "The service crashes, and closes the connection before it answers. What is printed?",
    program: programs.dropped,
    key: "request",
    options: [
      {
        id: "status",
        text: "`status`",
        holds: prints("status"),
        explanation:
          "A crash is not a 5xx. With no response there is no status, so `onStatus` never runs.",
      },
      {
        id: "response",
        text: "`response`",
        holds: prints("response"),
        explanation: "That type needs a response, with a status. None came.",
      },
      {
        id: "request",
        text: "`request`",
        holds: prints("request"),
        explanation:
          "Every failure before the response is a `WebClientRequestException`. Code that handles only statuses misses it.",
      },
    ],
  },
  {
    id: "theirs",
    prompt:
      "Your app's own token has expired, so the records service answers 401. Your user is logged in correctly. What should your endpoint answer?",
    key: "gateway",
    options: [
      {
        id: "same",
        text: "401, the status that you received",
        explanation:
          "That tells your user to log in again, which cannot help. The bad token is your app's.",
      },
      {
        id: "gateway",
        text: "502, and log the real cause",
        explanation:
          "The fault lies between your app and its service. A 5xx says so, and your alerts will count it.",
      },
      {
        id: "empty",
        text: "200, with an empty result",
        explanation: "The nurse would conclude that the patient does not exist.",
      },
      {
        id: "missing",
        text: "404, since no patient was found",
        explanation: "Nobody looked. She would register a patient who may be there already.",
      },
    ],
  },
];
