import { type DeliveryOfRecord, deliveriesOf, lagOf, recordsOf } from "../trace/kafka-queries.ts";
import type { Trace } from "../trace/trace.ts";
import type { Expectation } from "./grade.ts";

/** A retry may come this much later than its back-off, since a fetch waits at the broker. */
const FETCH_WAIT = 500;

const quote = (texts: (string | null)[]): string =>
  texts.map((text) => `\`${text}\``).join(", ") || "nothing";

/** A group's tries at a value, on its topic and on any retry topics. */
export function attemptsAt(trace: Trace, group: string, value: string): DeliveryOfRecord[] {
  return deliveriesOf(trace).filter(
    ({ record, group: its }) =>
      its.startsWith(group) && record.value === value && !record.topic.endsWith("-dlt"),
  );
}

/** The groups whose listeners printed a line that begins with this word, once for each delivery. */
export function groupsPrinting(trace: Trace, word: string): string[] {
  const lines = trace.console.filter(({ text }) => text.startsWith(word));
  return deliveriesOf(trace)
    .filter(({ step, end }) =>
      lines.some((line) => line.step >= step && line.step <= (end?.step ?? step)),
    )
    .map(({ group }) => group);
}

type Values = (string | null)[];

function compareTopic(arrange: (values: Values) => Values) {
  return (topic: string, values: string[], advice: string): Expectation =>
    (trace) => {
      const wanted = quote(arrange(values));
      const held = quote(arrange(recordsOf(trace, topic).map(({ value }) => value)));
      if (held === wanted) return undefined;
      return { expected: `\`${topic}\` holds ${wanted}.`, actual: `It holds ${held}.`, advice };
    };
}

/** A topic ends up with exactly these values, in this order. */
export const topicHolds = compareTopic((values) => values);

/** A topic ends up with exactly these values. */
export const topicHoldsInAnyOrder = compareTopic((values) => values.toSorted());

/** A value is tried once, and again after each of these pauses. */
export function triedWithPauses(
  group: string,
  value: string,
  pauses: number[],
  advice: string,
): Expectation {
  const describe = (gaps: number[]): string =>
    gaps.length === 0 ? "once" : `${gaps.length + 1} times, with pauses of ${gaps.join(", ")} ms`;
  return (trace) => {
    const tries = attemptsAt(trace, group, value);
    const gaps = tries.slice(1).map(({ at }, index) => at - (tries[index].end?.at ?? at));
    const fits = (gap: number, index: number): boolean =>
      gap >= pauses[index] && gap < pauses[index] + FETCH_WAIT;
    if (tries.length === pauses.length + 1 && gaps.every(fits)) return undefined;
    return {
      expected: `\`${value}\` is tried ${describe(pauses)}.`,
      actual: tries.length === 0 ? "It was never tried." : `It was tried ${describe(gaps)}.`,
      advice,
    };
  };
}

/** A group's listener has dealt with a value by this time. */
export function handledBy(group: string, value: string, at: number, advice: string): Expectation {
  return (trace) => {
    const done = attemptsAt(trace, group, value).find(({ ending }) => ending === "returned")?.end;
    if (done && done.at <= at) return undefined;
    return {
      expected: `\`${value}\` is handled by ${at} ms.`,
      actual: done ? `It was handled at ${done.at} ms.` : "It was never handled.",
      advice,
    };
  };
}

/** A group has committed all that there is. */
export function commitsAll(group: string, advice: string): Expectation {
  return (trace) => {
    const lag = lagOf(trace, group);
    if (lag === 0) return undefined;
    return {
      expected: `The group \`${group}\` ends with no lag.`,
      actual: `Its lag is ${lag}.`,
      advice,
    };
  };
}
