import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
import { crowdsGet, crowdWaitsAtMost } from "../../../grading/crowds.ts";
import { sends } from "../../../grading/requests.ts";
import { holdsNoEventLoop } from "../../../grading/threads.ts";
import { crowd, get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const server = "webflux";
const points = "GET tiffinbox.test/users/{id}/points";
const customers = "GET tiffinbox.test/users/{id}";
const noon = [crowd(get("/greeting/1"), 12), crowd(get("/health"), 4, 350)];
const MOVE_IT =
  "The customer arrives on an event loop. Move the blocking call itself to `boundedElastic`.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    load: noon,
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Threads view. Which thread runs the `map`?",
    "Use `flatMap`. Inside it, wrap the call in `Mono.fromCallable`, with its own `subscribeOn`.",
    "The timeout and the fallback go inside the `flatMap` too, where the customer's name is still at hand.",
  ],
  checks: [
    {
      title: "Stays awake at noon",
      scenario: { server, load: noon },
      expectations: [
        holdsNoEventLoop(MOVE_IT),
        crowdsGet(["Hello Asha, you have 120 points", "UP"], "Keep the answers as they were."),
        crowdWaitsAtMost(0, 450, "Each blocking call needs a thread of its own."),
        crowdWaitsAtMost(1, 0, MOVE_IT),
        sends(12, "/users/1/points", {
          tooFew: "Ask for each greeting.",
          tooMany: "Ask once for each greeting.",
        }),
      ],
    },
    {
      title: "Gives up on slow points",
      scenario: {
        server,
        calls: [get("/greeting/2")],
        faults: [{ endpoint: points, latency: 3000 }],
      },
      expectations: [
        answers(
          ["Hello Ravi"],
          "Limit the points with `timeout`, and fall back to the name alone.",
        ),
        answersWithin(800, "The customer takes 300 ms, and the points may have 500 more."),
      ],
    },
    {
      title: "Waits for points that are in time",
      scenario: {
        server,
        calls: [get("/greeting/3")],
        faults: [
          { endpoint: customers, latency: 900 },
          { endpoint: points, latency: 480 },
        ],
      },
      expectations: [
        answers(
          ["Hello Lena, you have 160 points"],
          "The 500 ms count from when you ask for the points.",
        ),
      ],
    },
    {
      title: "Survives failed points",
      scenario: {
        server,
        calls: [get("/greeting/2")],
        faults: [{ endpoint: points, failureRate: 1 }],
      },
      expectations: [
        answers(
          ["Hello Ravi"],
          "What a callable throws becomes an error signal. Give it a fallback.",
        ),
      ],
    },
    {
      title: "Greets no unknown customer",
      scenario: { server, calls: [get("/greeting/0")] },
      expectations: [
        answersWithStatuses([500], "The fallback is for the points alone."),
        sends(0, "/users/0/points", {
          tooFew: "",
          tooMany: "Ask for the points after the customer is found.",
        }),
      ],
    },
  ],
};
