import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { pauses, sends } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const MENU = "/kitchen/menu";
const calls = [get("/menu/today")];
const down = { endpoint: `GET tiffinbox.test${MENU}`, failFirst: 50 };
const REAL_FAULT = "Only a 503 means busy. A fallback for every error hides a real fault.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls, faults: [down] },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Marbles view. Compare the error above `retryWhen` with the one below it.",
    "The 503 is still there, as the cause. Either look at the cause, or stop the retry from wrapping it.",
    "Add `onRetryExhaustedThrow` to the `Retry`, with a function that returns `signal.failure()`.",
  ],
  checks: [
    {
      title: "Gets the menu after two 503s",
      scenario: { calls, data: { menu: ["Idli", "Rajma"] } },
      expectations: [
        answers(["Idli, Rajma"], "The 503 must reach the retry before any fallback takes it."),
        pauses(100, MENU, "Keep the pause."),
      ],
    },
    {
      title: "Says that the kitchen is busy after three",
      scenario: { calls, faults: [down] },
      expectations: [
        answers(["The kitchen is busy"], "The retry wraps the 503 in an exception of its own."),
        sends(3, MENU, {
          tooFew: "Keep both retries.",
          tooMany: "Two retries make three attempts.",
        }),
      ],
    },
    {
      title: "Answers 500 when the kitchen answers 500",
      scenario: { calls, faults: [{ ...down, status: 500 }] },
      expectations: [answersWithStatuses([500], REAL_FAULT)],
    },
    {
      title: "Answers 500 when the connection drops",
      scenario: { calls, faults: [{ ...down, failure: "drop" }] },
      expectations: [answersWithStatuses([500], REAL_FAULT)],
    },
  ],
};
