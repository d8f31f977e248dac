import { examplesIn } from "../../authoring.ts";
import { prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  window: { title: "Quiz: two at a time" },
  "window-batches": { title: "Calls in batches of two" },
  "window-all": { title: "Three calls at once" },
  shape: { title: "Quiz: a chain inside a zip" },
  merge: { title: "Quiz: an error in a merge" },
});

export const quiz: Question[] = [
  {
    id: "window",
    prompt: "Which picture shows this program's requests?",
    program: programs.window,
    key: "sliding",
    options: [
      {
        id: "sliding",
        text: "The third starts when one of the first two ends",
        drawnFrom: programs.window,
        explanation: "As soon as one of the two places is free, the next item takes it.",
      },
      {
        id: "batches",
        text: "The third starts when both of the first two have ended",
        drawnFrom: programs["window-batches"],
        explanation:
          "`flatMap` makes no batches. It does not leave a place empty while a slow call finishes.",
      },
      {
        id: "all",
        text: "All three start together",
        drawnFrom: programs["window-all"],
        explanation:
          "The 2 is not a number of threads or of retries. It limits the calls that are under way.",
      },
    ],
  },
  {
    id: "shape",
    prompt:
      "The customer takes 300 ms, the orders 200 and the points 150. `elapsed()` measures the whole. About how many ms is it?",
    program: programs.shape,
    key: "slowest-source",
    options: [
      {
        id: "slowest-call",
        text: "300",
        holds: prints("300"),
        explanation:
          "The points start only when the orders have come, so that source takes longer than the customer.",
      },
      {
        id: "slowest-source",
        text: "350",
        holds: prints("350"),
        explanation:
          "`zip` waits for its slowest source. The second source is two calls in turn: 200 + 150.",
      },
      {
        id: "after-zip",
        text: "450",
        holds: prints("450"),
        explanation:
          "The points do not wait for the customer. They would if the `flatMap` stood below the zip.",
      },
      {
        id: "sum",
        text: "650",
        holds: prints("650"),
        explanation:
          "The order of the lines does not put the calls in turn. They start when something subscribes.",
      },
    ],
  },
  {
    id: "merge",
    prompt:
      "`ghost` fails after 40 ms, and the other film would arrive after 120 ms. What is printed?",
    program: programs.merge,
    key: "only-fallback",
    options: [
      {
        id: "only-fallback",
        text: "`Unknown`",
        holds: prints("Unknown"),
        explanation:
          "The error ends the merge and cancels the other call. The fallback replaces all that was still to come.",
      },
      {
        id: "arrival",
        text: "`Unknown`, then `Monsoon Express`",
        holds: prints("Unknown", "Monsoon Express"),
        explanation: "That needs the fallback on the failing source, inside the merge.",
      },
      {
        id: "written",
        text: "`Monsoon Express`, then `Unknown`",
        holds: prints("Monsoon Express", "Unknown"),
        explanation: "That is what `concat` would print. `merge` does not hold an error back.",
      },
      {
        id: "skipped",
        text: "`Monsoon Express`",
        holds: prints("Monsoon Express"),
        explanation: "`merge` does not pass over a source that fails.",
      },
    ],
  },
  {
    id: "callers",
    prompt:
      "Your endpoint fans out over 100 items with a concurrency of 5. Thirty users call it at the same moment. How many calls can the service have at once?",
    key: "product",
    options: [
      {
        id: "five",
        text: "5",
        explanation:
          "The limit is not shared. Each user's request is a subscription with a limit of its own.",
      },
      {
        id: "thirty",
        text: "30",
        explanation: "Each user has five calls under way, not one.",
      },
      {
        id: "product",
        text: "150",
        explanation:
          "Five for each of thirty subscriptions. A limit for the whole app must live in something shared, such as the pool.",
      },
      {
        id: "default",
        text: "256",
        explanation:
          "That is the default for one `flatMap`. It is not a limit on the app, and here it was replaced.",
      },
    ],
  },
  {
    id: "threads",
    prompt:
      'A colleague adds `subscribeOn(Schedulers.parallel())` to three zipped WebClient calls "to make them run in parallel". What changes?',
    key: "nothing",
    options: [
      {
        id: "nothing",
        text: "Nothing useful: they already overlap",
        explanation:
          "Subscribing only starts a request and returns. All three were under way together before.",
      },
      {
        id: "faster",
        text: "They now take the slowest time, not the sum",
        explanation: "They did before. Only sources that block run in turn inside a zip.",
      },
      {
        id: "cores",
        text: "They get faster on a machine with three cores",
        explanation: "The time goes on waiting for the network. More cores do not shorten that.",
      },
      {
        id: "order",
        text: "The tuple now follows the order of arrival",
        explanation: "A tuple always follows the order of the arguments.",
      },
    ],
  },
];
