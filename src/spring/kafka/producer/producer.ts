import type { Throwable } from "../../../jdk/exceptions.ts";
import { notSimulated, UsageError } from "../../../jdk/program-errors.ts";
import { CompletableFuture } from "../../../reactor/concurrent/completable-future.ts";
import { EPOCH } from "../../../simulation/epoch.ts";
import { world } from "../../../simulation/world.ts";
import type { KafkaSend } from "../../../trace/kafka.ts";
import { broker } from "../broker/broker.ts";
import { journal, log, note, textOf } from "../broker/journal.ts";
import { murmur2 } from "../broker/murmur2.ts";
import type { Message, Partition } from "../broker/partition.ts";
import { ProducerConfig, type Settings } from "../config.ts";
import { KafkaProducerException } from "../exceptions.ts";
import { type ProducerRecord, RecordMetadata, SendResult } from "../records.ts";
import { serializerFor } from "../serialization/configured.ts";
import type { Serializer } from "../serialization/serializer.ts";
import { Sender, sizeOf } from "./sender.ts";

/** Finding a line takes a stack trace, which costs more than the rest of a send. */
const SENDS_WITH_LINES = 500;
const LARGEST_RECORD = 1_048_576;

type Content = Omit<Message, "send">;

/** Kafka's producer: it serializes a record and chooses its partition, on the caller's thread. */
export class Producer {
  readonly #keys: Serializer;
  readonly #values: Serializer;
  readonly #sender: Sender;
  /** By topic: where records without a key go for now. */
  readonly #sticky = new Map<string, { partition: Partition; bytes: number }>();
  readonly #unanswered = new Set<CompletableFuture<unknown>>();

  constructor(settings: Settings) {
    settings.warnOfAllBut(ProducerConfig);
    this.#sender = new Sender(settings);
    this.#keys = serializerFor(settings, "key");
    this.#values = serializerFor(settings, "value");
  }

  send<K, V>(record: ProducerRecord<K, V>): CompletableFuture<SendResult<K, V>> {
    const partitions = broker().partitionsOf(record.topic());
    const content = this.#serialize(record);
    const partition = this.#choose(partitions, record.partition(), content);
    const send = this.#describe(partition, content);
    const future = new CompletableFuture<SendResult<K, V>>();
    const answer = (offset: number, error?: Throwable): void => {
      this.#unanswered.delete(future as CompletableFuture<unknown>);
      send.ending = error ? "failed" : "succeeded";
      if (!error) {
        future.settle(
          new SendResult(record, new RecordMetadata(partition, offset, content.timestamp)),
          null,
        );
        return;
      }
      const what = `key='${send.key}' and payload='${send.value}' to topic ${send.topic}`;
      log("error", `Exception thrown when sending a message with ${what}:`, error);
      future.settle(null, new KafkaProducerException("Failed to send", error));
    };
    this.#unanswered.add(future as CompletableFuture<unknown>);
    this.#sender.add(partition, Object.assign(content, { send, answer }));
    return future;
  }

  /** Sends what is waiting, and calls `done` when all of it has been answered. */
  flush(done: () => void): void {
    let left = this.#unanswered.size;
    if (left === 0) done();
    for (const future of this.#unanswered) future.onResult(() => void (--left === 0 && done()));
    this.#sender.flush();
  }

  #serialize<K, V>(record: ProducerRecord<K, V>): Content {
    const headers = record.headers();
    const write = (serializer: Serializer, data: unknown): Uint8Array | null =>
      data === null ? null : serializer.write(data, record.topic(), headers);
    const key = write(this.#keys, record.key());
    const value = write(this.#values, record.value());
    headers.isReadOnly = true;
    const timestamp = record.timestamp() ?? EPOCH + Math.floor(world().clock.now);
    const content = { key, value, headers: [...headers], timestamp, origin: record.origin };
    if (sizeOf(content) > LARGEST_RECORD) throw notSimulated("A record over Kafka's limit of 1 MB");
    world().spend("kafkaBytes", sizeOf(content));
    return content;
  }

  #choose(partitions: Partition[], wanted: number | null, content: Content): Partition {
    const [{ topic }] = partitions;
    if (wanted !== null) {
      if (partitions[wanted]) return partitions[wanted];
      throw new UsageError(
        `The topic ${topic} has no partition ${wanted}. A real send() would block for 60 s, and then throw.`,
      );
    }
    if (content.key) return partitions[(murmur2(content.key) & 0x7fffffff) % partitions.length];
    let sticky = this.#sticky.get(topic);
    if (!sticky || sticky.bytes >= this.#sender.batchSize) {
      sticky = {
        partition: partitions[Math.floor(world().random() * partitions.length)],
        bytes: 0,
      };
      this.#sticky.set(topic, sticky);
    }
    sticky.bytes += sizeOf(content);
    return sticky.partition;
  }

  #describe({ topic, partition, name }: Partition, { key, value }: Content): KafkaSend {
    const { sends } = journal();
    const { acks, isIdempotent } = this.#sender.guarantees;
    const line = sends.length < SENDS_WITH_LINES ? world().callSite() : undefined;
    const { cause } = world();
    const { at, step } = note(`send() put a record in the batch for ${name}.`, line);
    world().cause = cause;
    world().spend("kafkaSends");
    const send: KafkaSend = {
      id: sends.length,
      at,
      step,
      topic,
      partition,
      key: textOf(key),
      value: textOf(value),
      acks,
      isIdempotent,
      ending: "pending",
      records: [],
      line,
    };
    sends.push(send);
    return send;
  }
}
