/* Writes Kafka's part of the trace. */
import { stackTraceOf } from "../../../jdk/causes.ts";
import type { Throwable } from "../../../jdk/exceptions.ts";
import { world } from "../../../simulation/world.ts";
import type { KafkaError, KafkaTrace, Stamp } from "../../../trace/kafka.ts";
import type { ConsoleEntry } from "../../../trace/trace.ts";
import { decode } from "../bytes.ts";

const LONGEST_TEXT = 1000;

export function journal(): KafkaTrace {
  return (world().trace.kafka ??= {
    topics: [],
    sends: [],
    records: [],
    consumers: [],
    deliveries: [],
    moves: [],
    memberships: [],
  });
}

/** Records an event in a sentence, and makes it the cause of what follows. */
export function note(text: string, line?: number): Stamp {
  const current = world();
  const stamp = { at: current.clock.now, step: current.recorder.step };
  current.cause = current.recorder.record({ kind: "kafka", text, line });
  return stamp;
}

export const clipped = (text: string): string => text.slice(0, LONGEST_TEXT);

export function textOf(bytes: Uint8Array | null): string | null {
  return bytes && clipped(decode(bytes));
}

export function errorOf(error: Throwable): KafkaError {
  return { name: error.name, message: error.getMessage()?.slice(0, LONGEST_TEXT) ?? null };
}

/** A line of Spring's or Kafka's own log. */
export function log(level: ConsoleEntry["level"], message: string, error?: Throwable): void {
  const text = error ? `${message}\n${stackTraceOf(error)}` : message;
  world().recorder.log({ text, level, source: "framework" });
}
