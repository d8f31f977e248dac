import { crowdsGet } from "../../../grading/crowds.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { requestsTo } from "../../../grading/requests.ts";
import { crowd, get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const screensAt = (after: number, users = 1) => crowd(get("/screen"), users, after);
const LATEST =
  "A newcomer joins the one feed, and gets the most recent car first. Keep that feed outside the endpoint.";

function connects(...spans: [start: number, end: number][]): Expectation {
  const describe = (list: (number | undefined)[][]) =>
    list.map(([start, end]) => `${start} to ${end} ms`).join(", ") || "never";
  return (trace) => {
    const actual = describe(requestsTo(trace, "/cars").map(({ start, end }) => [start, end]));
    if (actual === describe(spans)) return undefined;
    return {
      expected: `Connections for the screens: ${describe(spans)}.`,
      actual: `Yours: ${actual}.`,
      advice:
        "Count the subscribers of one shared Flux: the first opens the connection, and the last closes it.",
    };
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    load: [screensAt(0), screensAt(250)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "First make the screens subscribe to one Flux, built once. Then ask what a newcomer gets, and what happens when all have left.",
    "`share()` gives a newcomer nothing from the past. `cache(1)` does, but never closes the connection.",
    "`replay(1)` keeps the latest car, and `refCount()` after it opens and closes the connection.",
  ],
  checks: [
    {
      title: "Serves ten screens from one connection",
      scenario: { load: [screensAt(0, 10)] },
      expectations: [
        crowdsGet(["[1,2,3]"], "Each screen gets the ids of three cars."),
        connects([0, 300]),
      ],
    },
    {
      title: "Starts late screens with the latest car",
      scenario: { load: [screensAt(0), screensAt(250), screensAt(350, 2)] },
      expectations: [crowdsGet(["[1,2,3]", "[2,3,4]", "[3,4,5]"], LATEST), connects([0, 500])],
    },
    {
      title: "Starts afresh after a quiet time",
      scenario: { load: [screensAt(0), screensAt(1050)] },
      expectations: [
        connects([0, 300], [1050, 1350]),
        crowdsGet(["[1,2,3]", "[1,2,3]"], "Forget the old connection's car when it closes."),
      ],
    },
  ],
};
