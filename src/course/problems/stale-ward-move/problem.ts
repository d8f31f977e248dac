import { type Expectation } from "../../../grading/grade.ts";
import { handledBy } from "../../../grading/kafka.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const move = (...moves: string[]) => moves.map((each) => post(`/moves/${each}`));

const FIRST_FAILS = [{ endpoint: "POST citycare.test/admissions", failFirst: 1 }];

function endsIn(patient: number, ward: string, advice: string): Expectation {
  return ({ serviceRecords }) => {
    const last = serviceRecords.findLast(
      ({ kind, data }) => kind === "admission" && data.patient === String(patient),
    );
    if (last?.data.ward === ward) return undefined;
    return {
      expected: `Patient ${patient} ends in ${ward}.`,
      actual: last ? `They end in ${last.data.ward}.` : "They were never admitted.",
      advice,
    };
  };
}

const OVERTAKEN = move("1/1:icu", "1/2:recovery");
const NEWEST =
  "A move that is still the newest for its own patient must go through, on a retry too.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: OVERTAKEN,
    faults: FIRST_FAILS,
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Follow the first move in the Topics view. What passes it while it waits?",
    "You cannot stop an old move from coming late. You can recognise it, by its count.",
    "Keep the highest count for each patient. Return early for a lower one, but not for an equal one.",
  ],
  checks: [
    {
      title: "Ignores a move that was overtaken",
      scenario: { calls: OVERTAKEN, faults: FIRST_FAILS },
      expectations: [
        endsIn(
          1,
          "recovery",
          "A retried record comes after later ones. Compare its count with the newest that you have seen.",
        ),
      ],
    },
    {
      title: "Retries one patient while another goes on",
      scenario: { calls: move("2/1:burns", "3/4:icu", "3/5:maternity"), faults: FIRST_FAILS },
      expectations: [
        endsIn(2, "burns", NEWEST),
        endsIn(3, "maternity", NEWEST),
        handledBy(
          "wards",
          "5:maternity",
          1100,
          "A blocking retry holds up every patient behind it. Keep the retry topics.",
        ),
      ],
    },
    {
      title: "Compares counts as numbers",
      scenario: { calls: move("1/9:icu", "1/10:burns"), faults: FIRST_FAILS },
      expectations: [
        endsIn(1, "burns", "Move 10 is newer than move 9. As text, it would sort before it."),
      ],
    },
  ],
};
