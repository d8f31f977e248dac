import { exchangeOfCall, streamsAt } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { sends } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const calls = [get("/fleet/ids")];
const breaks = (failFirst: number) => [
  { endpoint: "GET tiffinbox.test/cars", failFirst, failure: "drop-mid-body" as const },
];

function sendsEachIdOnce(call: number, advice: string): Expectation {
  return (trace) => {
    const ids = (exchangeOfCall(trace, call)?.responseBody ?? "").split("\n").filter(Boolean);
    const wrongAt = ids.findIndex((id, index) => id !== `${index + 1}`);
    if (ids.length === 90 && wrongAt < 0) return undefined;
    const fault = wrongAt < 0 ? "" : ` Line ${wrongAt + 1} was \`${ids[wrongAt].slice(0, 40)}\`.`;
    return {
      expected: `Caller ${call + 1} gets the ids 1 to 90, one on each line.`,
      actual: `${ids.length} lines came.${fault}`,
      advice,
    };
  };
}

const endsInFailure: Expectation = (trace) => {
  if (exchangeOfCall(trace, 0)?.ending === "failed") return undefined;
  return {
    expected: "Your stream is cut by an error.",
    actual: "It was not.",
    advice: "Let the last error through, or half of the fleet will look complete.",
  };
};

const REMEMBER = "Remember which ids were sent. That memory must outlive one attempt.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls, faults: breaks(1) },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Follow the ids in the Marbles view. What comes after 45?",
    "Something must remember which ids were sent. It has to outlive one attempt, but not one caller.",
    "`distinct()` does that, if it stands on the right side of the retry.",
  ],
  checks: [
    {
      title: "Sends each id once, to two callers, after a break",
      scenario: { calls: [...calls, ...calls], faults: breaks(1) },
      expectations: [
        sendsEachIdOnce(0, REMEMBER),
        sendsEachIdOnce(1, "Each caller needs a memory of their own."),
        streamsAt(
          [100, 200, 4500],
          "Keep streaming. Do not wait to see whether the attempt succeeds.",
        ),
      ],
    },
    {
      title: "Survives two breaks",
      scenario: { calls, faults: breaks(2) },
      expectations: [sendsEachIdOnce(0, REMEMBER)],
    },
    {
      title: "Fails after three",
      scenario: { calls, faults: breaks(3) },
      expectations: [
        sends(3, "/cars", {
          tooFew: "Connect again twice.",
          tooMany: "Stop after three attempts.",
        }),
        endsInFailure,
      ],
    },
  ],
};
