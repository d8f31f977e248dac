import { answers, answersWithin } from "../../../grading/answers.ts";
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

const calls = [get("/desk/card/1")];
const MEERA = "Meera, insured by SafeLife. Free beds in icu: 2";
const FROM_ANSWERS = "Build the card from the three answers.";

const askedOnce = (path: string) =>
  sends(1, path, {
    tooFew: FROM_ANSWERS,
    tooMany: "Each subscription to a Mono sends its request again. Use it in one place.",
  });

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Which call really needs another's answer? Everything else can start at once.",
    'Make one Mono for "the patient, and then their beds". Zip that whole Mono with the insurance.',
    "`patient.zipWhen(…)` gives the patient and the beds as a pair. Pass that to `Mono.zip`, beside the insurance.",
  ],
  checks: [
    {
      title: "Prints another patient's card, with one call for each part",
      scenario: { calls: [get("/desk/card/3")], data: { freeBeds: { maternity: 6 } } },
      expectations: [
        answers(["Farah, insured by Amber. Free beds in maternity: 6"], FROM_ANSWERS),
        ...["/patients/3", "/patients/3/insurance", "/wards/maternity/beds"].map(askedOnce),
      ],
    },
    {
      title: "Takes only as long as the patient and then the beds",
      scenario: { calls },
      expectations: [
        answers([MEERA], FROM_ANSWERS),
        answersWithin(160, "The insurance needs no other answer, so it should add no time."),
      ],
    },
    {
      title: "Takes only as long as the insurer, when that is slow",
      scenario: {
        calls,
        faults: [{ endpoint: "GET citycare.test/patients/{id}/insurance", latency: 400 }],
      },
      expectations: [
        answers([MEERA], FROM_ANSWERS),
        answersWithin(
          400,
          "The insurance should overlap both other calls. Zip it with the whole chain of patient and beds.",
        ),
      ],
    },
  ],
};
