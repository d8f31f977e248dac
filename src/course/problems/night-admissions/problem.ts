import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
import { crowdsGet } from "../../../grading/crowds.ts";
import { keeps } from "../../../grading/records.ts";
import { sends, startsTogether } from "../../../grading/requests.ts";
import { crowd, post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const patients = "GET citycare.test/patients/{id}";
const insurance = "GET citycare.test/patients/{id}/insurance";
const beds = "GET citycare.test/wards/{ward}/beds";
const admissions = "POST citycare.test/admissions";

const admit = (...ids: number[]) => ids.map((id) => post(`/admit/${id}`));
const arrivals = (users: number, after: number) => crowd(admit(1)[0], users, after);
const slow = (endpoint: string, latency = 5000) => ({ endpoint, latency });
const down = (endpoint: string) => ({ endpoint, failureRate: 1 });

const INSURED = "Meera is admitted to icu. Payer: SafeLife";
const UNKNOWN = "Meera is admitted to icu. Payer: unknown";
const NO_BED = "Meera is admitted to icu (find a bed). Payer: SafeLife";
const ONCE = { tooFew: "Every call in the table is needed.", tooMany: "No call is repeated." };
const nobodyIsAdmitted = keeps(
  "admission",
  [],
  "Admit only a known patient, to a ward that is not known to be full.",
);

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: admit(1, 2, 3),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Write one small method for each call, with its own timeout and its own answer to failure. Join them last.",
    "There are two branches. One is patient, beds, admission, joined by `flatMap`. The other is the payer, which never fails and is never empty. Zip them.",
    "For the payer the order is: timeout, breaker, `map`, `defaultIfEmpty`, `onErrorReturn`. For the beds, handle the failure above the step that raises the 409.",
  ],
  checks: [
    {
      title: "Admits on a good night",
      scenario: { calls: admit(1, 2, 3) },
      expectations: [
        answers(
          [
            INSURED,
            "Joseph is admitted to general. Payer: the patient",
            "Farah is admitted to maternity. Payer: Amber",
          ],
          "Build the sentence from the services' answers. No insurance is an empty Mono.",
        ),
        keeps(
          "admission",
          [
            { patient: "Meera", ward: "icu" },
            { patient: "Joseph", ward: "general" },
            { patient: "Farah", ward: "maternity" },
          ],
          "Admit each patient once, by name.",
        ),
        startsTogether(["/patients/1", "/patients/1/insurance"], "Neither needs the other."),
        ...["/patients/1", "/patients/1/insurance", "/wards/icu/beds"].map((path) =>
          sends(1, path, ONCE),
        ),
        answersWithin(
          310,
          "Patient, beds and admission take 310 ms together. Add nothing to that.",
        ),
      ],
    },
    {
      title: "Waits for calls that are slow but in time",
      scenario: {
        calls: admit(1),
        faults: [patients, insurance, beds, admissions].map((endpoint) => slow(endpoint, 390)),
      },
      expectations: [answers([INSURED], "Each call has its own 400 ms.")],
    },
    {
      title: "Admits nobody to a full ward",
      scenario: { calls: admit(1), data: { freeBeds: { icu: 0 } } },
      expectations: [
        answersWithStatuses(
          [409],
          "A full ward is an answer, not a failure. Keep it out of the fallback's reach.",
        ),
        nobodyIsAdmitted,
      ],
    },
    {
      title: "Admits without the beds service",
      scenario: { calls: admit(1), faults: [slow(beds)] },
      expectations: [
        answers([NO_BED], "Go on with a note when the beds call fails."),
        answersWithin(620, "The beds call has 400 ms."),
      ],
    },
    {
      title: "Stops without the patient's record",
      scenario: {
        calls: admit(1, 1),
        faults: [{ ...slow(patients), failFirst: 1, failure: "drop" }],
      },
      expectations: [
        answersWithStatuses([503, 503], "There is no fallback for the patient."),
        answersWithin(400, "The patient call has 400 ms."),
        nobodyIsAdmitted,
      ],
    },
    {
      title: "Does not repeat a slow admission",
      scenario: { calls: admit(1), faults: [slow(admissions)] },
      expectations: [
        answersWithStatuses([503], "Do not say that a patient is admitted unless the service did."),
        sends(1, "/admissions", {
          ...ONCE,
          tooMany: "An admission that timed out may have been made. Do not send another.",
        }),
        answersWithin(560, "The admission has 400 ms."),
      ],
    },
    {
      title: "Does not take a refused admission for an unknown patient",
      scenario: { calls: admit(1), faults: [{ ...down(admissions), status: 404 }] },
      expectations: [
        answersWithStatuses(
          [503],
          "Only the patient call's 404 is passed on. Handle it on that call.",
        ),
      ],
    },
    {
      title: "Survives error statuses",
      scenario: { calls: admit(1), faults: [down(insurance), down(beds)] },
      expectations: [
        answers(
          ["Meera is admitted to icu (find a bed). Payer: unknown"],
          "An error status is a failure, just as a timeout is.",
        ),
      ],
    },
    {
      title: "Keeps the breaker closed for unknown patients",
      scenario: { calls: admit(91, 92, 93, 1), faults: [slow(patients, 200)] },
      expectations: [
        answersWithStatuses([404, 404, 404, 200], "An unknown patient is a 404."),
        sends(1, "/patients/1/insurance", {
          ...ONCE,
          tooFew: "Unknown patients say nothing about the insurance service. Ignore their 404s.",
        }),
      ],
    },
    {
      title: "Keeps it closed after two failures",
      scenario: { calls: admit(1, 1, 1, 1), faults: [{ endpoint: insurance, failFirst: 2 }] },
      expectations: [
        answers(
          [UNKNOWN, UNKNOWN, INSURED, INSURED],
          "Two failures of three are not enough: the threshold is 100%.",
        ),
      ],
    },
    {
      title: "Stops asking a silent insurance service",
      scenario: { calls: admit(1, 1, 1, 1), faults: [slow(insurance)] },
      expectations: [
        answers(Array(4).fill(UNKNOWN), "A failed call does not mean that there is no insurance."),
        answersWithin(400, "The admission must not wait for the insurance call."),
        sends(3, "/patients/1/insurance", {
          ...ONCE,
          tooMany:
            "The timeouts must pass through the breaker, and it is for the insurance call alone.",
        }),
      ],
    },
    {
      title: "Goes back to it after the outage",
      scenario: {
        calls: admit(1, 1, 1),
        faults: [{ endpoint: insurance, failFirst: 3 }],
        load: [arrivals(1, 9000), arrivals(1, 10_000), arrivals(3, 10_100)],
      },
      expectations: [
        crowdsGet(
          [UNKNOWN, INSURED, INSURED],
          "The breaker stays open for 10 seconds, and one good trial closes it.",
        ),
        sends(3 + 1 + 3, "/patients/1/insurance", {
          ...ONCE,
          tooMany: "Send nothing while the breaker is open.",
        }),
      ],
    },
  ],
};
