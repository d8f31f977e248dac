import {
  IllegalArgumentException,
  type Throwable,
  type ThrowableClass,
} from "../../../jdk/exceptions.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import { EPOCH } from "../../../simulation/epoch.ts";
import { world } from "../../../simulation/world.ts";
import { log } from "../broker/journal.ts";
import { bytesOfNumber, numberIn } from "../bytes.ts";
import { unwrapped } from "../exceptions.ts";
import { KafkaHeaders, type RecordHeaders, RetryTopicHeaders } from "../headers.ts";
import { TopicPartition } from "../records.ts";
import { Classifier, FATAL } from "./classifier.ts";
import { type AnyRecord, type AnyTemplate, DeadLetterPublishingRecoverer } from "./dead-letters.ts";

/** How retry topics are named. */
export const TopicSuffixingStrategy = {
  /** `orders-retry-1000`, `orders-retry-2000`. The default. */
  SUFFIX_WITH_DELAY_VALUE: "SUFFIX_WITH_DELAY_VALUE",
  /** `orders-retry-0`, `orders-retry-1`. */
  SUFFIX_WITH_INDEX_VALUE: "SUFFIX_WITH_INDEX_VALUE",
} as const;

/** Whether retries with the same delay share a topic. */
export const SameIntervalTopicReuseStrategy = {
  /** They do. The default. */
  SINGLE_TOPIC: "SINGLE_TOPIC",
  /** Each has its own. */
  MULTIPLE_TOPICS: "MULTIPLE_TOPICS",
} as const;

/** What the dead-letter topic of a listener with retry topics does. */
export const DltStrategy = {
  /** If its handler throws, the record is put at the end of it again. The default. */
  ALWAYS_RETRY_ON_ERROR: "ALWAYS_RETRY_ON_ERROR",
  /** If its handler throws, the record is logged and left. */
  FAIL_ON_ERROR: "FAIL_ON_ERROR",
  /** There is none. After its last attempt a record is logged and left. */
  NO_DLT: "NO_DLT",
} as const;

/** Java's `@RetryableTopic`: a failed record moves to another topic and waits there, out of order. */
export interface RetryableTopic {
  /** The deliveries in all, the first included. 3 by default. */
  attempts?: number;
  /** The delays, in ms. By default each is 1,000. */
  backOff?: { delay?: number; multiplier?: number; maxDelay?: number };
  /** Retries only these. All others go straight to the dead-letter topic. */
  include?: ThrowableClass[];
  /** These go straight to the dead-letter topic. */
  exclude?: ThrowableClass[];
  /** Has `include` and `exclude` look at an exception's causes too. */
  traversingCauses?: boolean;
  /** No more retries once this many ms have passed since the record was first sent. */
  timeout?: number;
  /** `-retry` by default. */
  retryTopicSuffix?: string;
  /** `-dlt` by default. */
  dltTopicSuffix?: string;
  /** Whether a retry topic's name ends in its delay (the default) or its number. */
  topicSuffixingStrategy?: keyof typeof TopicSuffixingStrategy;
  /** Whether retries with the same delay share a topic, as they do by default. */
  sameIntervalTopicReuseStrategy?: keyof typeof SameIntervalTopicReuseStrategy;
  /** What happens when the dead-letter handler throws. */
  dltStrategy?: keyof typeof DltStrategy;
  /** The partitions of each topic that it creates. 1 by default. */
  numPartitions?: number;
  /** The consumers of each of those topics. By default as many as the listener has. */
  concurrency?: number;
  /** Moves the records, so it must be able to write their values. By default it writes text. */
  kafkaTemplate?: AnyTemplate;
}

/** One topic of the chain. */
export interface Stop {
  suffix: string;
  kind: "main" | "retry" | "dlt";
  delay: number;
}

const MOST_ATTEMPTS = 50;

function delaysOf({ attempts = 3, backOff = {} }: RetryableTopic): number[] {
  if (!Number.isInteger(attempts) || attempts < 1 || attempts > MOST_ATTEMPTS)
    throw new UsageError(
      `Retry topics make from 1 to ${MOST_ATTEMPTS} attempts in Fluxlab, not ${attempts}.`,
    );
  const { delay = 1000, multiplier, maxDelay } = backOff;
  const delays = [Math.min(delay, maxDelay || Infinity)];
  while (delays.length < attempts)
    delays.push(Math.min(Math.floor(delays.at(-1)! * (multiplier || 1)), maxDelay || Infinity));
  return delays.slice(0, -1);
}

/** The main topic, the retry topics and the dead-letter topic, named as Spring names them. */
export function stopsOf(options: RetryableTopic): Stop[] {
  const delays = delaysOf(options);
  const retry = options.retryTopicSuffix || "-retry";
  const reuses = options.sameIntervalTopicReuseStrategy !== "MULTIPLE_TOPICS";
  const isNumbered =
    options.topicSuffixingStrategy === "SUFFIX_WITH_INDEX_VALUE" ||
    (delays.length > 1 && new Set(delays).size === 1);
  const kept = reuses ? delays.slice(0, delays.indexOf(delays.at(-1)!) + 1) : delays;
  const suffixOf = (delay: number, index: number): string => {
    if (reuses && kept.length === 1) return retry;
    if (isNumbered) return `${retry}-${index}`;
    const first = kept.indexOf(delay);
    return first === kept.lastIndexOf(delay)
      ? `${retry}-${delay}`
      : `${retry}-${delay}-${index - first}`;
  };
  const stops: Stop[] = kept.map((delay, index) => ({
    suffix: suffixOf(delay, index),
    kind: "retry",
    delay,
  }));
  if (options.dltStrategy !== "NO_DLT")
    stops.push({ suffix: options.dltTopicSuffix || "-dlt", kind: "dlt", delay: 0 });
  return [{ suffix: "", kind: "main", delay: 0 }, ...stops];
}

function numberUnder(record: AnyRecord, name: string): number | undefined {
  const header = record.headers().lastHeader(name);
  return header ? numberIn(header.bytes) : undefined;
}

const attemptOf = (record: AnyRecord): number =>
  numberUnder(record, RetryTopicHeaders.DEFAULT_HEADER_ATTEMPTS) ?? 1;

const firstSentAt = (record: AnyRecord): number =>
  numberUnder(record, RetryTopicHeaders.DEFAULT_HEADER_ORIGINAL_TIMESTAMP) ?? record.timestamp();

const date = (): number => EPOCH + world().clock.now;

/** Passes the records that fail at one stop on to the next. */
export class Forwarder extends DeadLetterPublishingRecoverer {
  protected override prefix = "kafka_";
  readonly #classifier: Classifier;

  constructor(
    template: AnyTemplate,
    private readonly options: RetryableTopic,
    private readonly stops: Stop[],
    private readonly here: Stop,
  ) {
    super(template, (record, exception) => this.#destination(record, exception));
    const { include = [], exclude = [], traversingCauses = false } = options;
    if (include.length > 0 && exclude.length > 0)
      throw new IllegalArgumentException("Please use only retryOn() or only notRetryOn()");
    this.#classifier = new Classifier(
      include.length === 0,
      [...include, ...exclude],
      traversingCauses,
    );
  }

  protected override headersFor(record: AnyRecord, exception: Throwable): RecordHeaders {
    const due = date() + this.#next(record, exception)!.delay;
    return super
      .headersFor(record, exception, false)
      .add(
        RetryTopicHeaders.DEFAULT_HEADER_ORIGINAL_TIMESTAMP,
        bytesOfNumber(firstSentAt(record), 6),
      )
      .add(RetryTopicHeaders.DEFAULT_HEADER_ATTEMPTS, bytesOfNumber(attemptOf(record) + 1, 4))
      .add(RetryTopicHeaders.DEFAULT_HEADER_BACKOFF_TIMESTAMP, bytesOfNumber(due, 6));
  }

  #next(record: AnyRecord, exception: Throwable): Stop | undefined {
    const { here, stops, options } = this;
    const isFatal = !new Classifier(true, FATAL).mayRetry(exception);
    if (here.kind === "dlt")
      return isFatal || options.dltStrategy === "FAIL_ON_ERROR" ? undefined : here;
    const isLate = date() > firstSentAt(record) + (options.timeout ?? Infinity);
    const isSpent = attemptOf(record) >= (options.attempts ?? 3);
    if (isFatal || isLate || isSpent || !this.#classifier.mayRetry(unwrapped(exception)))
      return stops.find(({ kind }) => kind === "dlt");
    const next = stops[stops.indexOf(here) + 1];
    return next?.kind === "retry" ? next : here;
  }

  #destination(record: AnyRecord, exception: Throwable): TopicPartition | null {
    const next = this.#next(record, exception);
    const main = record.topic().slice(0, record.topic().length - this.here.suffix.length);
    if (next?.kind !== "retry") {
      const first = record.headers().lastHeader(KafkaHeaders.ORIGINAL_TOPIC)?.text() ?? main;
      const place = `topic = ${record.topic()}, partition = ${record.partition()}, offset = ${record.offset()}, main topic = ${first}`;
      const fate = next
        ? `Sending to DLT with name ${main}${next.suffix}.`
        : "No further action will be taken with this record.";
      log(
        "error",
        `Record: ${place} threw an error at topic ${record.topic()} and won't be retried. ${fate}`,
        exception,
      );
    }
    return next ? new TopicPartition(main + next.suffix, record.partition()) : null;
  }
}
