import { examplesIn } from "../../authoring.ts";
import { prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  twice: { title: "Quiz: a value that is already encoded" },
  header: { title: "Quiz: one header, set twice" },
  entity: { title: "Quiz: an entity and a 404" },
  count: {
    title: "Quiz: counting dishes",
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/menu", failFirst: 0 }],
  },
});

export const quiz: Question[] = [
  {
    id: "twice",
    prompt: "`/echo` gives the query exactly as it arrived. What is printed?",
    program: programs.twice,
    key: "twice",
    options: [
      {
        id: "kept",
        text: "`city=New%20Delhi`",
        holds: prints("city=New%20Delhi"),
        explanation:
          "WebClient cannot know that you encoded the value. It treats `%` as one more character to encode.",
      },
      {
        id: "twice",
        text: "`city=New%2520Delhi`",
        holds: prints("city=New%2520Delhi"),
        explanation:
          "The `%` is encoded as `%25`, so the service reads a city with `%20` in its name. Pass plain values.",
      },
      {
        id: "decoded",
        text: "`city=New Delhi`",
        holds: prints("city=New Delhi"),
        explanation: "A template never decodes a value, and a space cannot be sent as it is.",
      },
      {
        id: "whole",
        text: "`city%3DNew%2520Delhi`",
        holds: prints("city%3DNew%2520Delhi"),
        explanation:
          "Only the value is strictly encoded. The `=` belongs to the template, and keeps its job.",
      },
    ],
  },
  {
    id: "header",
    prompt: "CineGo accepts only `cinego-token`. What is printed?",
    program: programs.header,
    key: "own-wins",
    options: [
      {
        id: "default-wins",
        text: "`in`, then `in`",
        holds: prints("in", "in"),
        explanation:
          "A default applies only where the request says nothing. The first request has a token of its own.",
      },
      {
        id: "own-wins",
        text: "`out`, then `in`",
        holds: prints("out", "in"),
        explanation: "The request's header replaces the default, for that request alone.",
      },
      {
        id: "sticks",
        text: "`out`, then `out`",
        holds: prints("out", "out"),
        explanation:
          "`header` changes one request. The client never changes, so the second call has the default again.",
      },
    ],
  },
  {
    id: "entity",
    prompt: "CineGo answers 404. What is printed?",
    program: programs.entity,
    key: "error",
    options: [
      {
        id: "status",
        text: "`404`",
        holds: prints("404"),
        explanation:
          "An entity has a status, but `retrieve()` turns 400 and above into an error before any entity is made.",
      },
      {
        id: "error",
        text: "`error`",
        holds: prints("error"),
        explanation: "`retrieve()` judges the status first, however you then read the response.",
      },
      {
        id: "nothing",
        text: "Nothing at all",
        holds: prints(),
        explanation: "A 404 is not an empty result, unless you turn it into one.",
      },
    ],
  },
  {
    id: "count",
    prompt: "The menu is a JSON array of two names, on one line. What is printed?",
    program: programs.count,
    key: "neither",
    options: [
      {
        id: "both-split",
        text: "2, then 2",
        holds: prints("2", "2"),
        explanation:
          "Neither chain splits the array. One reads raw lines, and the other reads one list.",
      },
      {
        id: "first-split",
        text: "2, then 1",
        holds: prints("2", "1"),
        explanation:
          "That would be right for records. `String` is the exception: it skips the JSON reader.",
      },
      {
        id: "second-split",
        text: "1, then 2",
        holds: prints("1", "2"),
        explanation:
          "`flux()` does not open the list. It gives a Flux of one list; `flatMapIterable` would give the names.",
      },
      {
        id: "neither",
        text: "1, then 1",
        holds: prints("1", "1"),
        explanation:
          "The first value is the raw line. The second is a parsed list, which is still one value.",
      },
    ],
  },
  {
    id: "tenant",
    prompt:
      "Each caller of your app has an id, which must reach CineGo in a header. Where do you set it?",
    key: "request",
    options: [
      {
        id: "request",
        text: "With `header`, on each request",
        explanation: "What varies belongs on the request, and one shared client serves everybody.",
      },
      {
        id: "default",
        text: "With `defaultHeader`, when the app starts",
        explanation:
          "A default is fixed when the client is built, so every caller would get the same id.",
      },
      {
        id: "client",
        text: "On a new client, built for each caller",
        explanation: "It works, but builds a client each time to do what one `header` call does.",
      },
      {
        id: "field",
        text: "In a field that the client's filter reads",
        explanation:
          "Many callers share that field. Under load, one caller's id goes out on another's request.",
      },
    ],
  },
];
