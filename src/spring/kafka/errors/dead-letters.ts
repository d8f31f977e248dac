import { stackTraceOf } from "../../../jdk/causes.ts";
import { classNameOf, Throwable } from "../../../jdk/exceptions.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import { perform, type Steps } from "../../../jdk/steps.ts";
import { broker } from "../broker/broker.ts";
import { log } from "../broker/journal.ts";
import { addressOfStored } from "../broker/partition.ts";
import { bytesOfNumber } from "../bytes.ts";
import { KafkaException, ListenerExecutionFailedException, unwrapped } from "../exceptions.ts";
import { KafkaHeaders, RecordHeaders } from "../headers.ts";
import { KafkaTemplate } from "../producer/template.ts";
import { type ConsumerRecord, ProducerRecord, TopicPartition } from "../records.ts";
import { javaClassOf, javaNameOf } from "../serialization/serializer.ts";
import { Classifier, FATAL } from "./classifier.ts";

export type AnyRecord = ConsumerRecord<unknown, unknown>;
/** A template for any type of key and value. */
export type AnyTemplate = Pick<KafkaTemplate<never, never>, "flush" | "setDefaultTopic">;

/** Chooses where a failed record goes. With null it goes nowhere. */
export type DestinationResolver = (
  record: AnyRecord,
  exception: Throwable,
) => TopicPartition | null;

const sameNameAndPartition: DestinationResolver = (record) =>
  new TopicPartition(`${record.topic()}-dlt`, record.partition());

/**
 * A recoverer that copies a failed record to a dead-letter topic: by default `orders-dlt`, on the
 * same partition, with `kafka_dlt-*` headers. If that fails too, the record is delivered again.
 */
export class DeadLetterPublishingRecoverer {
  readonly #templates: Map<string, AnyTemplate>;
  /** @internal Retry topics have headers of their own. */
  protected prefix = "kafka_dlt-";

  /**
   * A record that could not be deserialized is sent as raw bytes, which the template must be able
   * to write. Several templates may be given by the class of the value: `[ByteArray, bytesTemplate]`.
   */
  constructor(
    template: AnyTemplate | Iterable<readonly [type: object, template: AnyTemplate]>,
    private readonly destinationOf: DestinationResolver = sameNameAndPartition,
  ) {
    const several = template instanceof KafkaTemplate ? [[Object, template] as const] : template;
    if (!(Symbol.iterator in Object(several)))
      throw new UsageError(
        "A DeadLetterPublishingRecoverer needs a KafkaTemplate, or a map from classes to them.",
      );
    const entries = [...(several as Iterable<readonly [object, AnyTemplate]>)];
    this.#templates = new Map(entries.map(([type, its]) => [javaNameOf(type), its]));
  }

  /** Publishes one record, and blocks until the broker has it. Write `await` before it. */
  accept(record: AnyRecord, exception: Throwable): Promise<unknown> {
    return perform(this.publish(record, exception)) as Promise<unknown>;
  }

  /** @internal Gives whether the record had somewhere to go. */
  *publish(record: AnyRecord, exception: Throwable): Steps<boolean> {
    const source = addressOfStored(record.stored);
    const destination: TopicPartition | null = yield this.destinationOf(record, exception);
    if (!destination) return false;
    const topic = (destination as TopicPartition).topic();
    if (topic === record.topic() && !new Classifier(true, FATAL).mayRetry(exception)) {
      const why = `not retryable exception ${exception} and the destination resolver routed back to the same topic`;
      log("error", `Recovery of ${source} skipped because ${why}`);
      return false;
    }
    const raw = (isKey: boolean) =>
      record.unreadable.find((each) => each.isKey() === isKey)?.getData();
    const [key, value] = [raw(true) ?? record.key(), raw(false) ?? record.value()];
    const copy = new ProducerRecord(
      topic,
      verified(destination),
      key,
      value,
      this.headersFor(record, exception),
    );
    copy.origin = record.stored;
    try {
      yield this.#templateFor(value).send(copy).get();
      return true;
    } catch (thrown) {
      if (!(thrown instanceof Throwable)) throw thrown;
      throw new KafkaException(`Dead-letter publication to ${topic} failed for: ${source}`, thrown);
    }
  }

  /** @internal */
  protected headersFor(
    record: AnyRecord,
    exception: Throwable,
    repeatsOrigin = true,
  ): RecordHeaders {
    const headers = new RecordHeaders(record.headers());
    for (const each of record.unreadable) this.#describe(each, headers, each.isKey() ? "key-" : "");
    if (record.unreadable.length === 0) this.#describe(exception, headers, "");
    const group =
      exception instanceof ListenerExecutionFailedException ? exception.getGroupId() : null;
    const origin = {
      [`${this.prefix}original-topic`]: record.topic(),
      [`${this.prefix}original-partition`]: bytesOfNumber(record.partition(), 4),
      [`${this.prefix}original-offset`]: bytesOfNumber(record.offset(), 8),
      [`${this.prefix}original-timestamp`]: bytesOfNumber(record.timestamp(), 8),
      [`${this.prefix}original-timestamp-type`]: "CreateTime",
      [KafkaHeaders.DLT_ORIGINAL_CONSUMER_GROUP]: group,
    };
    for (const [name, value] of Object.entries(origin))
      if (value !== null && (repeatsOrigin || !headers.lastHeader(name))) headers.add(name, value);
    return headers;
  }

  #describe(exception: Throwable, headers: RecordHeaders, side: string): void {
    const cause = unwrapped(exception);
    const messages =
      cause === exception
        ? [cause.getMessage()]
        : [exception.getMessage(), cause.getMessage() ?? ""];
    const facts = {
      [`${side}exception-fqcn`]: classNameOf(exception),
      "exception-cause-fqcn": classNameOf(cause),
      [`${side}exception-message`]: messages[0] === null ? null : messages.join("; "),
      [`${side}exception-stacktrace`]: stackTraceOf(exception),
    };
    for (const [name, value] of Object.entries(facts))
      if (value !== null) headers.remove(this.prefix + name).add(this.prefix + name, value);
  }

  #templateFor(value: unknown): KafkaTemplate<unknown, unknown> {
    const all = [...this.#templates];
    const names = value === null ? ["java.lang.Void"] : [javaClassOf(value), "java.lang.Object"];
    const [, template] =
      all.find(([name]) => names.includes(name)) ?? all.at(value === null ? 0 : -1)!;
    return template as KafkaTemplate<unknown, unknown>;
  }
}

function verified(destination: TopicPartition): number | null {
  const partition = destination.partition();
  if (partition < 0) return null;
  if (partition < broker().partitionsOf(destination.topic()).length) return partition;
  log(
    "warn",
    `Destination resolver returned non-existent partition ${destination}, KafkaProducer will determine partition to use for this topic`,
  );
  return null;
}
