import { answers, answersWithin } from "../../../grading/answers.ts";
import { pauses, sends, startsTogether } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const MENU = "/kitchen/menu";
const ETA = "/kitchen/eta";
const menuEndpoint = `GET tiffinbox.test${MENU}`;
const etaEndpoint = `GET tiffinbox.test${ETA}`;
const calls = [get("/order/preview")];

const NOT_ASKED =
  "The answer must come from the kitchen. A call is made only if its Mono is part of the chain that you return.";
const NO_EXTRA_WAIT =
  "The answer was ready sooner. Nothing should wait but the calls and the pauses between retries.";

const pausesBetweenAttempts = pauses(
  200,
  MENU,
  "An overloaded service needs time to recover. `retry(2)` does not pause, and `Retry.backoff` varies its pauses; `Retry.fixedDelay` keeps them equal.",
);

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls },
  solution: sourcesOf(files, "solution"),
  hints: [
    "There are two jobs: make the menu call reliable, then combine it with the other call. The lesson has a section on each.",
    "`Mono.zip(menu, eta)` starts both and gives a pair, which `map` can turn into the sentence.",
    "`retryWhen` repeats all that is above it. Put `retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)))` on the menu, before it goes into `zip`.",
  ],
  checks: [
    {
      title: "Shows another day's menu and delivery time",
      scenario: {
        calls,
        data: { menu: ["Idli", "Lemon Rice", "Rajma"], etaMinutes: 20 },
        faults: [{ endpoint: menuEndpoint, failFirst: 0 }],
      },
      expectations: [
        answers(
          ["Today: Idli, Lemon Rice, Rajma. Delivery in 20 minutes."],
          "The dishes and the minutes change, so build the sentence from the kitchen's two answers. Join the dishes with a comma and a space.",
        ),
        sends(1, MENU, {
          tooFew: NOT_ASKED,
          tooMany:
            "The first call worked, so no other was needed. Each subscription to the menu sends a request.",
        }),
      ],
    },
    {
      title: "Starts both calls together",
      scenario: {
        calls,
        faults: [
          { endpoint: menuEndpoint, failFirst: 0, latency: 300 },
          { endpoint: etaEndpoint, latency: 400 },
        ],
      },
      expectations: [
        startsTogether(
          [MENU, ETA],
          "Neither call needs the other's answer. `flatMap` and `block()` make calls in turn; `Mono.zip` starts them together.",
        ),
        answersWithin(400, NO_EXTRA_WAIT),
      ],
    },
    {
      title: "Gets the menu after two failures, 200 ms apart",
      scenario: { calls },
      expectations: [
        answers(
          ["Today: Dal Rice, Paneer Thali. Delivery in 35 minutes."],
          "The menu fails twice and then works. `retryWhen` subscribes again after an error; allow it two retries.",
        ),
        pausesBetweenAttempts,
        sends(1, ETA, {
          tooFew: NOT_ASKED,
          tooMany:
            "A retry repeats everything above it. Put it on the menu's own chain, not below the `zip`.",
        }),
        answersWithin(700, NO_EXTRA_WAIT),
      ],
    },
    {
      title: "Stops after two retries when the kitchen stays down",
      scenario: { calls, faults: [{ endpoint: menuEndpoint, failFirst: 50 }] },
      expectations: [
        sends(3, MENU, {
          tooFew: "Two retries make three calls: the first one, and two more.",
          tooMany:
            "More retries only add to the kitchen's load. The number in `Retry.fixedDelay` counts retries, not calls.",
        }),
        pausesBetweenAttempts,
      ],
    },
  ],
};
