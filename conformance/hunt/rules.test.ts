import { beforeAll, expect, test } from "vitest";
import { run } from "../../src/runner/run.ts";
import type { Trace } from "../../src/trace/trace.ts";
import { randomChains } from "./chains.ts";
import { expressionOf, programOf } from "./program.ts";

const SEED = 1;
const COUNT = 200;

/** On the JVM too, `sample` emits its last value whether or not that was requested. */
const IGNORES_DEMAND = /\.sample\(/;

/** On the JVM too: caches, a clean-up, and a source whose `takeUntilOther` trigger failed. */
const OUTLIVES_ITS_SUBSCRIBER =
  /\.(cache|autoConnect|shareNext|usingWhen)\(|takeUntilOther.*failure/;

const runs: { code: string; trace: Trace }[] = [];

beforeAll(async () => {
  for (const chain of randomChains(SEED, COUNT)) {
    const trace = await run({ language: "java", source: programOf(chain) });
    runs.push({ code: expressionOf(chain), trace });
  }
}, 60_000);

function chainsThatBreak(rule: (trace: Trace) => boolean, exempt?: RegExp): string[] {
  return runs
    .filter(({ code, trace }) => !exempt?.test(code) && !rule(trace))
    .map(({ code }) => code);
}

test("every chain runs to its end", () => {
  expect(chainsThatBreak((trace) => trace.outcome === "completed")).toEqual([]);
});

test("no stage emits more than was requested of it", () => {
  const keepsToDemand = ({ events, subscriptions }: Trace): boolean => {
    const demand = subscriptions.map(() => 0);
    return events.every((event) => {
      if (event.kind === "request") demand[event.subscription] += event.amount ?? Infinity;
      return event.kind !== "value" || demand[event.subscription]-- > 0;
    });
  };
  expect(chainsThatBreak(keepsToDemand, IGNORES_DEMAND)).toEqual([]);
});

test("the subscriber hears nothing after the end", () => {
  const endsOnce = (trace: Trace): boolean => {
    const signals = trace.console.filter(({ text }) => /^(next|error|complete) /.test(text));
    return signals.slice(0, -1).every(({ text }) => text.startsWith("next"));
  };
  expect(chainsThatBreak(endsOnce)).toEqual([]);
});

test("once the subscriber has cancelled, no source goes on emitting", () => {
  const stopsItsSources = (trace: Trace): boolean => {
    const left = trace.console.find(({ text }) => text === "leave")!;
    const isSpy = (subscription: number): boolean =>
      trace.stages[trace.subscriptions[subscription].stage].name === "doOnSubscribe";
    return !trace.events.some(
      (event) => event.kind === "value" && event.at > left.at && isSpy(event.subscription),
    );
  };
  expect(chainsThatBreak(stopsItsSources, OUTLIVES_ITS_SUBSCRIBER)).toEqual([]);
});
