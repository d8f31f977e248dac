import { examplesIn, get } from "../../authoring.ts";
import { answersWithStatus, prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  collected: { title: "Quiz: a large list, collected" },
  late: {
    title: "Quiz: an error in a stream",
    calls: [get("/fleet")],
    faults: [{ endpoint: "GET tiffinbox.test/cars", failFirst: 1, failure: "drop-mid-body" }],
  },
  lines: { title: "Quiz: a stream read as strings" },
});

export const quiz: Question[] = [
  {
    id: "collected",
    prompt: "The catalogue has 2,000 small films, in more than 256 KB. What is printed?",
    program: programs.collected,
    key: "all",
    options: [
      {
        id: "all",
        text: "`all`",
        holds: prints("all"),
        explanation:
          "The limit is on the bytes of one item. `collectList` holds objects, and has no limit: your memory is the only one.",
      },
      {
        id: "some",
        text: "`some`",
        holds: prints("some"),
        explanation: "WebClient never cuts a list short in silence. Passing the limit is an error.",
      },
      {
        id: "error",
        text: "`error`",
        holds: prints("error"),
        explanation:
          "That happens with `bodyToMono` and a list type. Here the codec only ever holds one film.",
      },
    ],
  },
  {
    id: "late",
    prompt:
      "The fleet service sends half of its cars, and then its connection breaks. Which status does your caller get?",
    program: programs.late,
    key: "sent",
    options: [
      {
        id: "sent",
        text: "200",
        holds: answersWithStatus(200),
        explanation:
          "The status left with the first car. All that the server can do now is stop the stream.",
      },
      {
        id: "unhandled",
        text: "500",
        holds: answersWithStatus(500),
        explanation: "It is too late for any error status, whether the error is handled or not.",
      },
      {
        id: "chosen",
        text: "502",
        holds: answersWithStatus(502),
        explanation: "That would be the answer if the error had come before the first car.",
      },
    ],
  },
  {
    id: "lines",
    prompt: "The service sends 90 cars as NDJSON, one every 100 ms. What becomes of the request?",
    program: programs.lines,
    key: "cancelled",
    options: [
      {
        id: "cancelled",
        text: "It is cancelled after the first car",
        holds: ({ exchanges }) => exchanges[0].ending === "cancelled" && exchanges[0].end === 100,
        explanation:
          "Strings are read line by line, and each line is one car. `next()` takes the first, and cancels.",
      },
      {
        id: "drained",
        text: "It runs to its end, though the first car is printed early",
        holds: ({ exchanges, console }) =>
          exchanges[0].ending === "completed" && console[0].at === 100,
        explanation:
          "A cancel travels up to the connection, and closes it. Nothing goes on downloading.",
      },
      {
        id: "whole",
        text: "It runs to its end, and only then is anything printed",
        holds: ({ console }) => console[0].at === 9000,
        explanation:
          "That is so for `bodyToMono`, or for a body with no line breaks, such as this service's JSON array.",
      },
    ],
  },
  {
    id: "endless",
    prompt:
      "A page must show the cars' positions for as long as it is open, using the browser's `EventSource`. What should the endpoint return?",
    key: "sse",
    options: [
      {
        id: "array",
        text: "A Flux, as `application/json`",
        explanation:
          "The array would never end. On Spring MVC, not even its first item would be sent.",
      },
      {
        id: "ndjson",
        text: "A Flux, as `application/x-ndjson`",
        explanation: "That streams well between services, but `EventSource` accepts only events.",
      },
      {
        id: "sse",
        text: "A Flux, as `text/event-stream`",
        explanation:
          "It is the format that `EventSource` reads, and each event is complete by itself.",
      },
      {
        id: "list",
        text: "A Mono of a list, as `text/event-stream`",
        explanation: "A Mono gives one value and ends. The media type cannot make more of it.",
      },
    ],
  },
  {
    id: "property",
    prompt:
      "You set `spring.http.codecs.max-in-memory-size=5MB`, and the error still names 262144 bytes. What is the likely reason?",
    key: "builder",
    options: [
      {
        id: "builder",
        text: "The client came from `WebClient.create()`",
        explanation:
          "Boot applies its properties to the builder that it injects. A client made in another way never sees them.",
      },
      {
        id: "service",
        text: "The other service must raise its limit as well",
        explanation:
          "The limit is on reading, in your app. The service sent its whole answer with a 200.",
      },
      {
        id: "ceiling",
        text: "The limit can be lowered, but never raised",
        explanation: "256 KB is only the default.",
      },
      {
        id: "heap",
        text: "The JVM has too little memory for the buffer",
        explanation: "That would be an `OutOfMemoryError`. This limit is a plain count of bytes.",
      },
    ],
  },
];
