import { crowdsGet } from "../../../grading/crowds.ts";
import { crowd, get, post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const screensAt = (after: number, users = 1) => crowd(get("/bell"), users, after);
const cookAt = (after: number, order: string) => crowd(post(`/ready/${order}`), 1, after);
const NOBODY = "Nobody is listening";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    load: [screensAt(0), cookAt(100, "dal"), screensAt(200), cookAt(300, "roti")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "`next()` cancels its subscription after one value. What does this kind of sink do when its last subscriber has gone?",
    "Its buffer is a second fault: it keeps orders that nobody waits for, and calls that a success. Choose a sink with no buffer.",
    "Use `multicast().directBestEffort()`, and choose the cook's answer by the result's `isSuccess()`.",
  ],
  checks: [
    {
      title: "Rings on every waiting screen",
      scenario: { load: [screensAt(0, 3), cookAt(100, "dal")] },
      expectations: [
        crowdsGet(
          ["dal", "Announced"],
          "Every waiting screen must get the order, so the sink must allow many subscribers.",
        ),
      ],
    },
    {
      title: "Rings again after the screens have left",
      scenario: {
        load: [screensAt(0), cookAt(100, "dal"), screensAt(200, 2), cookAt(300, "roti")],
      },
      expectations: [
        crowdsGet(
          ["dal", "Announced", "roti", "Announced"],
          "The sink must outlive its subscribers, and give a newcomer only what comes next.",
        ),
      ],
    },
    {
      title: "Tells the cook when nobody waits",
      scenario: {
        load: [cookAt(0, "tea"), screensAt(100), cookAt(200, "thali"), cookAt(300, "lassi")],
      },
      expectations: [
        crowdsGet(
          [NOBODY, "thali", "Announced", NOBODY],
          "An order that nobody hears must not be kept, and the cook must be told. Look at the result of the emit.",
        ),
      ],
    },
  ],
};
