import type { Throwable } from "../../../jdk/exceptions.ts";
import { afterwards } from "../../../simulation/blocking.ts";
import type { Timer } from "../../../simulation/clock.ts";
import type { Packet, Remote, WireRequest } from "../../../simulation/network.ts";
import type { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import type { Address } from "./address.ts";
import {
  ConnectTimeoutException,
  PrematureCloseException,
  ReadTimeoutException,
} from "./exceptions.ts";
import { ExchangeLog, type Origin } from "./exchange-log.ts";
import type { Borrower, Connection, Pool } from "./pool.ts";

/** How a client reaches servers. Times are in ms. */
export interface Transport {
  poolFor(address: Address): Pool;
  connectTimeout: number;
  /** Asked once connected: the longest silence to put up with, before or during the response. */
  readTimeout(): number;
  followsRedirects: boolean;
  /** Where the response is read, for a client that does not use the connection's event loop. */
  reader?: Pick<SimulatedThread, "schedule">;
}

/** Hears of the response, on the connection's event loop. `end` may come with no `head`. */
export interface ResponseListener {
  head(status: number, headers: [string, string][]): void;
  chunk(text: string): void;
  end(error?: Throwable): void;
}

/** One request of any client, from the wait for a connection to the last byte of the response. */
export class OutgoingExchange implements Borrower {
  readonly log: ExchangeLog;
  private readonly pool: Pool;
  private connection?: Connection;
  private timer?: Timer;
  private hangUp?: () => void;
  private inbox: Packet[] = [];
  private readTimeout = Infinity;

  constructor(
    private readonly address: Address,
    private readonly request: WireRequest,
    private readonly transport: Transport,
    private readonly listener: ResponseListener,
    origin: Origin,
  ) {
    this.log = new ExchangeLog("outgoing", address.url, request, origin);
    this.pool = transport.poolFor(address);
  }

  start(): void {
    this.pool.acquire(this);
  }

  /** Closes the connection: HTTP/1.1 has no other way to call a request off. */
  cancel(): void {
    if (this.log.isOver) return;
    this.log.end("cancelled");
    this.close();
  }

  take(connection: Connection): void {
    const { remote, socket } = this.address;
    const { connectTimeout } = this.transport;
    const connectTime =
      connection.openedAt === undefined ? (remote?.connectTime(this.request) ?? 0) : 0;
    this.connection = connection;
    this.wait(Math.min(connectTime, connectTimeout), () => {
      if (!remote) return this.fail(this.address.explainSilence(this.log.record.line));
      if (connectTime <= connectTimeout) return this.send(remote);
      const message = `connection timed out after ${connectTimeout} ms: ${socket}`;
      this.fail(new ConnectTimeoutException(message));
    });
  }

  fail(error: Throwable): void {
    if (this.log.isOver) return;
    this.log.end("failed", error);
    this.close();
    this.listener.end(error);
  }

  private send(remote: Remote): void {
    this.connection!.openedAt ??= world().clock.now;
    this.readTimeout = this.transport.readTimeout();
    if (this.readTimeout < Infinity) this.log.record.responseTimeout = this.readTimeout;
    this.log.sent();
    this.hangUp = remote.serve(this.request, (packet) => this.receive(packet));
    this.awaitMore();
  }

  /** Packets that arrive together are read together, as one read of a socket would. */
  private receive(packet: Packet): void {
    if (this.log.isOver || this.inbox.push(packet) > 1) return;
    this.wait(0, () => this.read());
  }

  private read(): void {
    const { log, inbox } = this;
    this.inbox = [];
    for (const packet of inbox) log.add(packet);
    if (!log.isOver) this.awaitMore();
    for (const packet of inbox) afterwards(() => this.pass(packet));
  }

  private pass(packet: Packet): void {
    const { listener, log } = this;
    switch (packet.kind) {
      case "head":
        return listener.head(packet.status, packet.headers);
      case "chunk":
        return listener.chunk(packet.text);
      case "end":
        listener.end();
        return afterwards(() => this.pool.release(this.connection));
      case "drop": {
        const when = log.record.status === undefined ? "BEFORE" : "DURING";
        this.fail(new PrematureCloseException(`Connection prematurely closed ${when} response`));
      }
    }
  }

  private awaitMore(): void {
    if (this.readTimeout === Infinity || this.inbox.length > 0) return;
    this.wait(this.readTimeout, () => this.fail(new ReadTimeoutException()));
  }

  /** An exchange waits for one thing at a time, so this replaces any earlier wait. */
  private wait(millis: number, then: () => void): void {
    this.timer?.cancel();
    const reader = this.transport.reader ?? this.connection!.loop;
    this.timer = this.log.onBehalf(() => reader.schedule(then, millis));
  }

  private close(): void {
    this.timer?.cancel();
    this.hangUp?.();
    if (this.connection) this.pool.release();
    else this.pool.withdraw(this);
  }
}
