import { crowdHasStatuses, crowdsGet, crowdWaitsAtMost } from "../../../grading/crowds.ts";
import { sends } from "../../../grading/requests.ts";
import { atMostAtOnce } from "../../../grading/traffic.ts";
import { crowd, get, post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const server = "virtual-threads";
const endpoint = "POST tiffinbox.test/kitchen/orders";
const quickMenu = { endpoint: "GET tiffinbox.test/kitchen/menu", failFirst: 0 };

function orders(dish: string, users: number, after = 0) {
  return crowd(post(`/order/${dish}`), users, after);
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    faults: [quickMenu],
    load: [orders("Idli", 80)],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Each request makes only one call, so no setting of `flatMap` can help. The limit must be something that all requests share.",
    "A connection carries one request at a time. Give the orders a client whose `ConnectionProvider` has 20, through `new ReactorClientHttpRequestFactory(HttpClient.create(pool))`.",
    "A pool's queue is twice its size unless you set `pendingAcquireMaxCount`. Leave the menu on the old client.",
  ],
  checks: [
    {
      title: "Serves 80 users, 20 at a time",
      scenario: { server, load: [orders("Idli", 80)], mostEvents: 0 },
      expectations: [
        atMostAtOnce(
          20,
          "Make the others wait on your side, behind one limit that all requests share.",
        ),
        crowdsGet(["Cooking Idli"], "There must be room for 60 users to wait."),
        crowdWaitsAtMost(0, 800, "Use all 20 places, and fill each as soon as it is free."),
        sends(80, "/kitchen/orders", {
          tooFew: "Send every order.",
          tooMany: "Send each order once.",
        }),
      ],
    },
    {
      title: "Follows a slower kitchen, and keeps the menu quick",
      scenario: {
        server,
        load: [orders("Dosa", 30), crowd(get("/menu"), 1, 50)],
        faults: [{ endpoint, latency: 700 }, quickMenu],
        data: { menu: ["Dosa"] },
        mostEvents: 0,
      },
      expectations: [
        crowdsGet(
          ["Cooking Dosa", '["Dosa"]'],
          "Count the orders under way. Do not rely on how long they take.",
        ),
        crowdWaitsAtMost(1, 100, "The menu waits in the orders' queue. Keep it outside the limit."),
        crowdWaitsAtMost(0, 1400, "Fill each place as soon as it is free."),
      ],
    },
    {
      title: "Loses no place to a failure",
      scenario: {
        server,
        load: [orders("Idli", 20), orders("Dosa", 20, 500)],
        faults: [{ endpoint, failFirst: 20 }],
        mostEvents: 0,
      },
      expectations: [
        crowdHasStatuses(0, { 500: 20 }, "Do not send a failed order again."),
        crowdHasStatuses(1, { 200: 20 }, "Give the place back when an order fails, too."),
        crowdWaitsAtMost(1, 200, "All 20 places should be free again."),
      ],
    },
  ],
};
