import { answers } from "../../../grading/answers.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const calls = [get("/menu/board")];
const faults = [{ endpoint: "GET tiffinbox.test/kitchen/menu", failFirst: 0 }];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls, faults },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Marbles view. How many values leave `bodyToFlux`, and what is in them?",
    "A `String` body is never parsed as JSON. Ask for another type: the whole list.",
    "Read the body with `bodyToMono` and a list type (`ParameterizedTypeReference<List<String>>`, or `listOf(String)`), then add `flatMapIterable`.",
  ],
  checks: [
    {
      title: "Numbers three dishes",
      scenario: { calls, faults, data: { menu: ["Idli", "Rajma", "Lemon Rice"] } },
      expectations: [
        answers(
          ["1. Idli | 2. Rajma | 3. Lemon Rice"],
          "A `String` body is raw text. To have the JSON parsed, ask for a list of strings.",
        ),
      ],
    },
    {
      title: "Keeps commas and quotes in a name",
      scenario: { calls, faults, data: { menu: ["Rice, Dal and Curd", 'The "Big" Thali'] } },
      expectations: [
        answers(
          ['1. Rice, Dal and Curd | 2. The "Big" Thali'],
          "A name may hold a comma or a quote. Let the JSON reader find where each one ends.",
        ),
      ],
    },
    {
      title: "Says when there are no dishes",
      scenario: { calls, faults, data: { menu: [] } },
      expectations: [
        answers(
          ["Closed today"],
          "An empty array has no dishes. As raw text, `[]` looks like one.",
        ),
      ],
    },
  ],
};
