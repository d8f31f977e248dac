import { examplesIn } from "../../authoring.ts";
import { prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  arrival: { title: "Quiz: three dishes" },
  sequential: { title: "Quiz: flatMapSequential" },
  "one-by-one": { title: "One after the other" },
  switched: { title: "The second replaces the first" },
  mapped: { title: "Quiz: a call inside map" },
  stops: { title: "Quiz: a failure in concatMap" },
});

export const quiz: Question[] = [
  {
    id: "arrival",
    prompt: "What does this program print?",
    program: programs.arrival,
    key: "fastest",
    options: [
      {
        id: "first",
        text: "rice",
        holds: prints("rice"),
        explanation:
          "That would be so with `concatMap` or `flatMapSequential`. `flatMap` does not wait for the first value's result.",
      },
      {
        id: "fastest",
        text: "tea",
        holds: prints("tea"),
        explanation: "All three start together, and `take(1)` gets whichever result arrives first.",
      },
      {
        id: "last",
        text: "dal",
        holds: prints("dal"),
        explanation:
          "That would be so with `switchMap`, where each new value cancels the one before.",
      },
    ],
  },
  {
    id: "sequential",
    prompt: "Which picture shows this program's requests?",
    program: programs.sequential,
    key: "together",
    options: [
      {
        id: "together",
        text: "Both start together and finish",
        drawnFrom: programs.sequential,
        explanation:
          "Only the results are put in order. The second answer waits inside the operator.",
      },
      {
        id: "in-turn",
        text: "The second starts after the first ends",
        drawnFrom: programs["one-by-one"],
        explanation:
          "That is `concatMap`. Despite its name, `flatMapSequential` subscribes to both at once.",
      },
      {
        id: "cancelled",
        text: "The second cancels the first",
        drawnFrom: programs.switched,
        explanation: "That is `switchMap`. `flatMapSequential` keeps every result.",
      },
    ],
  },
  {
    id: "mapped",
    prompt: "How many requests does this program send?",
    program: programs.mapped,
    key: "three",
    options: [
      {
        id: "none",
        text: "None at all",
        holds: sendsRequests(0),
        explanation: "`flatMap` subscribes to each `patientOf`, so those requests are sent.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "The patients are fetched. The three `bedsIn` Monos are only passed on as values.",
      },
      {
        id: "six",
        text: "Six",
        holds: sendsRequests(6),
        explanation:
          "`subscribe` starts the outer chain only. It does not look inside the values that it gets.",
      },
    ],
  },
  {
    id: "stops",
    prompt: "How many requests does this program send?",
    program: programs.stops,
    key: "two",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation: "The Flux cannot know that 99 is missing until it has asked.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation: "The second call fails, and that ends the chain before the third is started.",
      },
      {
        id: "four",
        text: "Four",
        holds: sendsRequests(4),
        explanation:
          "That would be so with `flatMap`, which starts them all. An error is not skipped.",
      },
    ],
  },
  {
    id: "writes",
    prompt:
      "A Flux holds the changes to one booking: 2 seats, then 5, then 3. Each is sent as a PATCH, and the booking must end with 3. Which operator do you use?",
    key: "concat",
    options: [
      {
        id: "concat",
        text: "`concatMap`",
        explanation:
          "Each change is sent only after the last has been answered, so the service sees them in order.",
      },
      {
        id: "sequential",
        text: "`flatMapSequential`",
        explanation:
          "Your results would be in order, but the requests race, and the service may apply 5 last.",
      },
      {
        id: "flat",
        text: "`flatMap`",
        explanation:
          "The requests start in order, but over separate connections, and may be handled in any order.",
      },
      {
        id: "map",
        text: "`map`",
        explanation: "It would build three Monos and subscribe to none, so nothing would change.",
      },
    ],
  },
];
