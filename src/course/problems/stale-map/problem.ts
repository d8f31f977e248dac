import { answers } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { oneAtATime, requestsTo } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const GAP = 100;
const LAST_CAR = 30;

const followsTheNewest: Expectation = (trace) => {
  let due = GAP;
  for (const { url, start, end = start, ending } of requestsTo(trace, "/kitchen/eta")) {
    const car = Number(new URL(url).searchParams.get("car"));
    if (ending === "cancelled") {
      return {
        expected: "Each call runs to its end.",
        actual: `The call for car ${car} was cancelled.`,
        advice: "Finish each call, or a slow service never updates the map.",
      };
    }
    if (start !== due) {
      return {
        expected: `A call starts at ${due} ms.`,
        actual: `The next one started at ${start} ms.`,
        advice: "Keep the newest car ready, and let the end of each call ask for it.",
      };
    }
    if (car < LAST_CAR && start > (car + 1) * GAP) {
      return {
        expected: "Each call is for the newest car.",
        actual: `At ${start} ms it was for car ${car}, which came at ${car * GAP} ms.`,
        advice: "Cars are queuing. A new one should replace the one that waits.",
      };
    }
    due = Math.max(end, (car + 1) * GAP);
  }
  return undefined;
};

function keepsUp(minutes: number): Expectation[] {
  return [
    oneAtATime(
      "/kitchen/eta",
      "A strategy acts only when demand runs out. The step below it must take one car at a time.",
    ),
    answers(
      [`Car ${LAST_CAR}: ${minutes} minutes`],
      "Keep up with the cars, and handle the last car too, even if it comes during a call.",
    ),
    followsTheNewest,
    (trace) =>
      requestsTo(trace, "/kitchen/eta").at(-1)?.url.endsWith(`car=${LAST_CAR}`)
        ? undefined
        : {
            expected: `A call for car ${LAST_CAR}.`,
            actual: "None was sent.",
            advice: "The minutes must come from the service.",
          },
  ];
}

const taking = (latency: number) => [{ endpoint: "GET tiffinbox.test/kitchen/eta", latency }];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/map")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "On the timeline, compare when a car arrives with when its call starts. Where does it wait meanwhile?",
    "A waiting car should be replaced when a newer one comes. Which strategy does that?",
    "Put `onBackpressureLatest()` directly above `concatMap`.",
  ],
  checks: [
    {
      title: "Keeps up on a usual day",
      scenario: { calls: [get("/map")] },
      expectations: [...keepsUp(35)],
    },
    {
      title: "Keeps up on a slow day",
      scenario: { calls: [get("/map")], faults: taking(730), data: { etaMinutes: 50 } },
      expectations: [...keepsUp(50)],
    },
    {
      title: "Skips nothing on a quick day",
      scenario: { calls: [get("/map")], faults: taking(40), data: { etaMinutes: 20 } },
      expectations: [...keepsUp(20)],
    },
  ],
};
