import { answersWithStatuses } from "../../../grading/answers.ts";
import { crowdsGet, crowdWaitsAtMost } from "../../../grading/crowds.ts";
import { sends } from "../../../grading/requests.ts";
import { holdsNoThread } from "../../../grading/threads.ts";
import { crowd, get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const server = "mvc";
const endpoint = "GET tiffinbox.test/kitchen/eta";
const faults = [{ endpoint, latency: 1000 }];
const load = [crowd(get("/wait"), 210), crowd(get("/health"), 1, 100)];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    faults,
    load,
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Threads view. How many threads do the async calls share?",
    "Any pool has a size. Which client needs no thread while it waits?",
    "Use WebClient, and return its Mono. Spring MVC frees the thread until the Mono has a value.",
  ],
  checks: [
    {
      title: "Serves 210 users in a second",
      scenario: { server, faults, load, data: { etaMinutes: 48 }, mostEvents: 0 },
      expectations: [
        crowdsGet(["Lunch in 48 minutes", "UP"], "Take the number from the kitchen."),
        crowdWaitsAtMost(1, 0, "The waiting users have taken all of Tomcat's threads."),
        crowdWaitsAtMost(
          0,
          1000,
          "The users are queueing for a pool of threads. Wait without one.",
        ),
        sends(210, "/kitchen/eta", {
          tooFew: "Each user needs a fresh answer.",
          tooMany: "Ask once for each user.",
        }),
      ],
    },
    {
      title: "Lets no thread wait",
      scenario: { server, faults, calls: [get("/wait")] },
      expectations: [
        holdsNoThread("A larger pool only moves the limit. Use a client that needs no thread."),
      ],
    },
    {
      title: "Reports a failed call",
      scenario: { server, calls: [get("/wait")], faults: [{ endpoint, failureRate: 1 }] },
      expectations: [answersWithStatuses([500], "Let the error through.")],
    },
  ],
};
