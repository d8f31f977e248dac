import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
import { keeps } from "../../../grading/records.ts";
import { oneAtATime, sends, startsTogether } from "../../../grading/requests.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const arrive = (ids: string) => post(`/arrivals/${ids}`);
const lookups = "GET citycare.test/patients/{id}";
const admissions = "POST citycare.test/admissions";
const slowLookups = { endpoint: lookups, latency: 400 };
const ONCE = { tooFew: "Look every patient up.", tooMany: "Look each patient up once." };
const IN_ORDER = "Keep the doctor's order: a quick lookup must not overtake a slow one.";
const IN_TURN =
  "Each admission must wait for the answer to the one before, however long that takes.";
const PATHS = ["/patients/1", "/patients/2", "/patients/3"];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [arrive("3,1,2")],
    faults: [slowLookups],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "The starter treats a lookup and an admission as one piece of work. Only one of the two must be done in turn.",
    "Make two steps: from ids to patients, then from patients to admissions. Choose an operator for each.",
    "The first step must overlap and keep the order: `flatMapSequential`. The second must not overlap: `concatMap`.",
  ],
  checks: [
    {
      title: "Looks everyone up together",
      scenario: { calls: [arrive("3,1,2")], faults: [slowLookups] },
      expectations: [
        answers(['["1: Farah","2: Meera","3: Joseph"]'], IN_ORDER),
        startsTogether(
          PATHS,
          "A lookup need not wait for anything. Give the lookups a step of their own.",
        ),
        ...PATHS.map((path) => sends(1, path, ONCE)),
        oneAtATime("/admissions", IN_TURN),
        answersWithin(850, "Each admission can start the moment that the one before it ends."),
      ],
    },
    {
      title: "Keeps the order when lookups are uneven",
      scenario: {
        calls: [arrive("2,3,1"), arrive("1,3,2")],
        faults: [
          { endpoint: lookups, jitter: 300 },
          { endpoint: admissions, latency: 500 },
        ],
      },
      expectations: [
        keeps(
          "admission",
          ["Joseph", "Farah", "Meera", "Meera", "Farah", "Joseph"].map((patient) => ({ patient })),
          IN_ORDER,
        ),
        answers(['["1: Joseph","2: Farah","3: Meera"]'], IN_ORDER),
        oneAtATime("/admissions", IN_TURN),
      ],
    },
    {
      title: "Stops at a failed admission",
      scenario: { calls: [arrive("1,2,3")], faults: [{ endpoint: admissions, failFirst: 1 }] },
      expectations: [
        answersWithStatuses([500], "Let the error end the chain. The doctor must know."),
        keeps(
          "admission",
          [],
          "Nobody may take the bed of a more urgent patient whose admission failed.",
        ),
      ],
    },
  ],
};
