import type { KafkaRecord } from "../../src/trace/kafka.ts";
import { addressOf, offsetsOf } from "../../src/trace/kafka-queries.ts";
import type { Trace } from "../../src/trace/trace.ts";
import { printedLines } from "./lines.ts";

/** The topic for records whose partition is a matter of chance. */
const UNREPORTED = "random";

/** What the program printed, and then what it left in the broker, as `FreshBroker` writes it. */
export function observeKafka(trace: Trace): string[] {
  const { topics = [], records = [] } = trace.kafka ?? {};
  const logs = topics
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, partitions }) => [
      `topic ${name} ${partitions}`,
      ...records
        .filter(({ topic }) => topic === name && topic !== UNREPORTED)
        .sort((a, b) => a.partition - b.partition)
        .flatMap(linesOf),
    ]);
  const commits = offsetsOf(trace).flatMap(({ group, topic, partition, committed }) =>
    committed === undefined ? [] : `committed ${group} ${topic}-${partition} ${committed}`,
  );
  return [...printedLines(trace), ...[...logs, ...commits.sort()].map((line) => `0 | ${line}`)];
}

function linesOf(record: KafkaRecord): string[] {
  const headers = record.headers.map(
    ([name, text]) =>
      `  ${name} ${/(timestamp|stacktrace)$/.test(name) ? "*" : text.split("\n")[0]}`,
  );
  return [`${addressOf(record)} ${record.key} ${record.value}`, ...headers];
}
