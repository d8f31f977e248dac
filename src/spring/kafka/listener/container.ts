import { UsageError } from "../../../jdk/program-errors.ts";
import { notSimulatedOn } from "../../../reactor/core/not-simulated.ts";
import { blockingCall } from "../../../simulation/blocking.ts";
import { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import { requireLegalName } from "../broker/broker.ts";
import { journal } from "../broker/journal.ts";
import { Consumer } from "./consumer.ts";
import type { Endpoint } from "./endpoint.ts";
import { afterDowntime, atRestartTime } from "./faults.ts";

const MOST_CONCURRENCY = 100;
const SHUTDOWN_TIMEOUT = 10_000;

/** Runs one listener, with one thread for each of its consumers. */
export class MessageListenerContainer {
  readonly #endpoint: Endpoint;
  #consumers: Consumer[] = [];
  /** How many times each of its consumers has been started. */
  readonly #lives: number[] = [];

  /** @internal */
  constructor(endpoint: Endpoint) {
    const { concurrency, topics, groupId } = endpoint;
    if (!Number.isInteger(concurrency) || concurrency < 1 || concurrency > MOST_CONCURRENCY)
      throw new UsageError(
        `A listener's concurrency is from 1 to ${MOST_CONCURRENCY} in Fluxlab, not ${concurrency}.`,
      );
    topics.forEach(requireLegalName);
    this.#endpoint = endpoint;
    atRestartTime(groupId, () => {
      if (this.isRunning()) this.beginStop(() => this.start());
    });
  }

  /** Starts its consumers, which then join their group. It does nothing if they are running. */
  start(): void {
    if (this.isRunning()) return;
    for (let index = 0; index < this.#endpoint.concurrency; index++) this.#launch(index);
  }

  /** Blocks while its consumers end their polls, commit and leave the group. Write `await` before it. */
  stop(): Promise<void> {
    return stopAll([this]);
  }

  /** Whether it has been started, and not stopped since. */
  isRunning(): boolean {
    return this.#consumers.length > 0;
  }

  /** The listener's id. */
  getListenerId(): string {
    return this.#endpoint.id;
  }

  /** The group that its consumers belong to. */
  getGroupId(): string {
    return this.#endpoint.groupId;
  }

  /** @internal */
  beginStop(done: () => void): void {
    const stopping = this.#consumers;
    let left = stopping.length;
    this.#consumers = [];
    if (left === 0) done();
    for (const consumer of stopping) consumer.stop(() => void (--left === 0 && done()));
  }

  #launch(index: number): void {
    const { id, groupId: group, topics, ackMode, line } = this.#endpoint;
    const { consumers } = journal();
    world().spend("kafkaConsumers");
    this.#lives[index] = (this.#lives[index] ?? 0) + 1;
    const thread = new SimulatedThread(world(), `${id}-${index}-C-${this.#lives[index]}`);
    const name = `${group} #${consumers.filter((other) => other.group === group).length + 1}`;
    const entry = { id: consumers.length, thread: thread.id, name, group, topics, ackMode, line };
    const consumer = new Consumer(this.#endpoint, entry, thread);
    consumers.push(entry);
    consumer.onCrash = () =>
      afterDowntime(() => {
        if (this.#consumers[index] === consumer) this.#launch(index);
      });
    this.#consumers[index] = consumer;
    consumer.wake();
  }
}

export function stopAll(containers: MessageListenerContainer[]): Promise<void> {
  return blockingCall("stop()", (wake) => {
    const timeout = world().clock.schedule(SHUTDOWN_TIMEOUT, () => wake.resolve());
    let left = containers.length + 1;
    const stopped = (): void => {
      if (--left > 0) return;
      timeout.cancel();
      wake.resolve();
    };
    for (const container of containers) container.beginStop(stopped);
    stopped();
  });
}

notSimulatedOn(MessageListenerContainer.prototype, "MessageListenerContainer", [
  "pause",
  "resume",
  "pausePartition",
]);
