import { crowdHasStatuses, crowdsGet, crowdWaitsAtMost } from "../../../grading/crowds.ts";
import { sends } from "../../../grading/requests.ts";
import { atMostAtOnce } from "../../../grading/traffic.ts";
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
const endpoint = "GET citycare.test/wards/{ward}/beds";
const TEN_OF_TWELVE = { 200: 10, 503: 2 };

function ambulances(users: number, after: number, ward = "icu") {
  return crowd(get(`/free/${ward}`), users, after);
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    load: [ambulances(25, 0)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Keep one count of the calls under way, outside the endpoint. In Java, four event loops share it, so use an `AtomicInteger`.",
    "A Mono can end in three ways: it completes, it fails, or it is cancelled. Which operator runs for all three?",
    "Count up when you let a request in, and put `doFinally` on that call alone. A refused request must leave the count as it was.",
  ],
  checks: [
    {
      title: "Lets ten in, and refuses the rest at once",
      scenario: {
        server,
        load: [ambulances(10, 0), ambulances(15, 10, "general"), ambulances(12, 100)],
        data: { freeBeds: { icu: 7 } },
      },
      expectations: [
        crowdsGet(["7 free"], "Ten requests fit. Keep their answers."),
        crowdHasStatuses(
          1,
          { 503: 15 },
          "Ten calls are under way. A refused request had no place, so it gives none back.",
        ),
        crowdWaitsAtMost(1, 0, "Do not queue. Refuse at once."),
        crowdHasStatuses(
          2,
          TEN_OF_TWELVE,
          "The first ten have ended, so exactly ten places are free.",
        ),
        sends(0, "/wards/general/beds", {
          tooFew: "",
          tooMany: "A refused request makes no call.",
        }),
      ],
    },
    {
      title: "Stays shut while slow calls last",
      scenario: {
        server,
        load: [ambulances(10, 0), ambulances(3, 2500)],
        faults: [{ endpoint, latency: 3000 }],
      },
      expectations: [
        crowdHasStatuses(0, { 200: 10 }, "Let the calls finish."),
        crowdHasStatuses(1, { 503: 3 }, "Count the calls under way, however long they take."),
      ],
    },
    {
      title: "Frees the places of failed calls",
      scenario: {
        server,
        load: [ambulances(10, 0), ambulances(12, 200)],
        faults: [{ endpoint, failFirst: 10 }],
      },
      expectations: [
        crowdHasStatuses(0, { 500: 10 }, "A failed call is still a 500."),
        crowdHasStatuses(1, TEN_OF_TWELVE, "A failed call must give its place back, once."),
      ],
    },
    {
      title: "Frees the places of callers who hang up",
      scenario: { server, load: [{ ...ambulances(10, 0), patience: 30 }, ambulances(12, 40)] },
      expectations: [
        crowdHasStatuses(
          1,
          TEN_OF_TWELVE,
          "A cancelled Mono gives neither a value nor an error. It must still give its place back.",
        ),
        atMostAtOnce(10, "Let the cancel reach the call, before its place goes to another."),
      ],
    },
  ],
};
