import { answers, answersWithin, answersWithStatuses } from "../../../grading/answers.ts";
import { type Expectation } from "../../../grading/grade.ts";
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

const MONSOON = get("/votes/monsoon-express");
const ORBIT = get("/votes/silent-orbit");
const VOTE = { ...MONSOON, method: "POST" };
const FIVE_MINUTES = 300_000;

const asksCineGo = (count: number) =>
  sends(count, "/ratings/monsoon-express", {
    tooFew: "Delete the film's key once the review is saved.",
    tooMany: "Keep the answer in Redis, in a chain that is subscribed to, and look there first.",
  });

const keepsForFiveMinutes: Expectation = ({ data }) => {
  if (data?.operations.some(({ timeToLive }) => timeToLive === FIVE_MINUTES)) return undefined;
  return {
    expected: "Redis keeps the answer for five minutes.",
    actual: "No key was given that lifetime.",
    advice: "Pass the time to live to `set`.",
  };
};

const readsRedisEachTime: Expectation = ({ data, exchanges }) => {
  const calls = exchanges.filter(({ call }) => call !== undefined).length;
  const reads = data?.operations.filter(({ name }) => name === "get").length ?? 0;
  if (reads >= calls) return undefined;
  return {
    expected: `Each of the ${calls} requests asks Redis.`,
    actual: `The number of reads was ${reads}.`,
    advice: "A copy in your own memory is not shared with the other instances. Read from Redis.",
  };
};

const SLOW = "A slow cache is worse than none. Give each command a timeout.";
const GUARD = "Every Redis command can fail: the read, the write and the delete.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [MONSOON, MONSOON, VOTE, MONSOON],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Make it work with a healthy Redis first: `get`, `switchIfEmpty`, and `set` inside `delayUntil`.",
    "There are three Redis commands, and each can fail or be slow. What should each become then?",
    "Write one function that gives a command a `timeout` and `onErrorComplete`, and use it for all three.",
  ],
  checks: [
    {
      title: "Asks once for each film",
      scenario: { calls: [MONSOON, ORBIT, MONSOON] },
      expectations: [
        answers(["1820 votes", "940 votes", "1820 votes"], "Give each film its own key."),
        asksCineGo(1),
        keepsForFiveMinutes,
        readsRedisEachTime,
      ],
    },
    {
      title: "Asks again after a vote",
      scenario: { calls: [MONSOON, VOTE, MONSOON, MONSOON] },
      expectations: [asksCineGo(2)],
    },
    {
      title: "Works without Redis",
      scenario: { calls: [MONSOON, VOTE], stores: { redis: { isDown: true } } },
      expectations: [answers(["1820 votes", "thank you"], GUARD)],
    },
    {
      title: "Does not wait for a slow Redis",
      scenario: { calls: [MONSOON], stores: { redis: { latency: 3000 } } },
      expectations: [answers(["1820 votes"], GUARD), answersWithin(220, SLOW)],
    },
    {
      title: "Does not keep a voter waiting for a slow Redis",
      scenario: { calls: [VOTE], stores: { redis: { latency: 3000 } } },
      expectations: [answers(["thank you"], GUARD), answersWithin(130, SLOW)],
    },
    {
      title: "Does not hide CineGo's failure",
      scenario: {
        calls: [MONSOON],
        faults: [{ endpoint: "GET cinego.test/ratings/{movie}", failFirst: 9 }],
      },
      expectations: [answersWithStatuses([500], "Guard each Redis command, not the whole chain.")],
    },
  ],
};
