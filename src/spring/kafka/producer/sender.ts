import type { Throwable } from "../../../jdk/exceptions.ts";
import { afterwards } from "../../../simulation/blocking.ts";
import { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import { note } from "../broker/journal.ts";
import type { Message, Partition } from "../broker/partition.ts";
import { ProducerConfig, type Settings } from "../config.ts";
import { NetworkException } from "../exceptions.ts";
import { type Guarantees, guaranteesOf } from "./guarantees.ts";

export interface Parcel extends Message {
  /** Where the broker wrote it. */
  offset?: number;
  answer(offset: number, error?: Throwable): void;
}

/** What goes to one partition in one request. */
interface Batch {
  partition: Partition;
  parcels: Parcel[];
  bytes: number;
  isSent?: true;
}

const FAULT_TEXTS = {
  "lost-ack": "The broker wrote the batch, and its acknowledgement was lost.",
  "lost-write": "The leader took the batch, and died before any replica had it.",
};

const counter = (): { producers: number } => ({ producers: 0 });

/** Roughly what a record adds to a batch. */
export function sizeOf({ key, value, headers }: Omit<Message, "send">): number {
  const framing = 7;
  const inHeaders = headers.reduce(
    (sum, header) => sum + header.key().length + header.bytes.length + 2,
    0,
  );
  return framing + (key?.length ?? 0) + (value?.length ?? 0) + inHeaders;
}

/** A producer's network thread: it gathers records into batches, and sends each until it is answered. */
export class Sender {
  readonly guarantees: Guarantees;
  readonly batchSize: number;
  readonly #linger: number;
  readonly #retryBackOff: number;
  readonly #thread: SimulatedThread;
  readonly #open = new Map<Partition, Batch>();
  /** The batches behind one that is to be sent again, where order is kept. */
  readonly #heldBack = new Map<Partition, Batch[]>();

  constructor(settings: Settings) {
    this.guarantees = guaranteesOf(settings);
    this.batchSize = settings.whole(ProducerConfig.BATCH_SIZE_CONFIG, 16_384);
    this.#linger = settings.whole(ProducerConfig.LINGER_MS_CONFIG, 5);
    this.#retryBackOff = settings.whole(ProducerConfig.RETRY_BACKOFF_MS_CONFIG, 100);
    const client = settings.text(ProducerConfig.CLIENT_ID_CONFIG) ?? "producer";
    const name = `kafka-producer-network-thread | ${client}-${++world().local(counter).producers}`;
    this.#thread = new SimulatedThread(world(), name);
  }

  add(partition: Partition, parcel: Parcel): void {
    const batch = this.#open.get(partition) ?? this.#begin(partition);
    batch.parcels.push(parcel);
    batch.bytes += sizeOf(parcel);
    if (batch.bytes >= this.batchSize) this.#sendNow(batch);
  }

  flush(): void {
    for (const batch of this.#open.values()) this.#sendNow(batch);
  }

  #begin(partition: Partition): Batch {
    const batch = { partition, parcels: [], bytes: 0 };
    this.#open.set(partition, batch);
    this.#thread.schedule(() => this.#send(batch), this.#linger);
    return batch;
  }

  #sendNow(batch: Batch): void {
    this.#open.delete(batch.partition);
    this.#thread.schedule(() => this.#send(batch));
  }

  #send(batch: Batch): void {
    if (batch.isSent) return;
    if (this.#open.get(batch.partition) === batch) this.#open.delete(batch.partition);
    const waiting = this.#heldBack.get(batch.partition);
    if (waiting) return void waiting.push(batch);
    batch.isSent = true;

    const { lostAck, lostWrite } = world().scenario.kafka ?? {};
    const carries = (number?: number): boolean =>
      batch.parcels.some(({ send }) => send.id + 1 === number);
    const fault = carries(lostWrite) ? "lost-write" : carries(lostAck) ? "lost-ack" : undefined;
    if (fault !== "lost-write") this.#write(batch);
    if (!fault) return this.#answer(batch);

    const stamp = note(FAULT_TEXTS[fault], batch.parcels[0].send.line);
    for (const { send } of batch.parcels) send.fault = { ...stamp, kind: fault };
    const { acks } = this.guarantees;
    const goesUnnoticed = acks === "0" || (acks === "1" && fault === "lost-write");
    if (goesUnnoticed) this.#answer(batch);
    else this.#resend(batch, fault === "lost-ack");
  }

  #resend(batch: Batch, isWritten: boolean): void {
    const { resends, keepsOrder, isIdempotent } = this.guarantees;
    if (!resends) return this.#answer(batch, new NetworkException("Disconnected from node 1"));
    if (keepsOrder) this.#heldBack.set(batch.partition, []);
    this.#thread.schedule(() => {
      if (isWritten && isIdempotent)
        note(
          "The producer sent the batch again. The broker knew its sequence number, and wrote nothing.",
        );
      else this.#write(batch);
      this.#answer(batch);
      const waiting = this.#heldBack.get(batch.partition) ?? [];
      this.#heldBack.delete(batch.partition);
      for (const next of waiting) this.#send(next);
    }, this.#retryBackOff);
  }

  #write({ partition, parcels }: Batch): void {
    const current = world();
    for (const parcel of parcels) {
      if (current.ended) return;
      if (!current.recorder.isFull) current.cause = parcel.send.step;
      parcel.offset = partition.append(parcel).offset;
    }
  }

  /** A leader that is about to die answers with the offsets that the records would have had. */
  #answer({ partition, parcels }: Batch, error?: Throwable): void {
    const end = partition.records.length;
    parcels.forEach((parcel, index) => {
      const offset = this.guarantees.acks === "0" ? -1 : (parcel.offset ?? end + index);
      afterwards(() => parcel.answer(offset, error));
    });
  }
}
