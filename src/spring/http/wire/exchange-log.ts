import type { Throwable } from "../../../jdk/exceptions.ts";
import type { Packet, WireRequest } from "../../../simulation/network.ts";
import { type World, world } from "../../../simulation/world.ts";
import type { ExchangePhase } from "../../../trace/events.ts";
import type { Exchange } from "../../../trace/exchange.ts";

/** Where a request came from, in the trace's terms. */
export type Origin = Pick<Exchange, "line" | "subscription" | "client" | "call" | "traffic">;

/** Checks read what the program's own endpoints answered, so more of that is kept. */
const LONGEST_BODY = { incoming: 100_000, outgoing: 5_000 };

/** Writes one exchange into the trace as it unfolds. Each step becomes the cause of what follows. */
export class ExchangeLog {
  readonly record: Exchange;
  private readonly world: World = world();
  private lastStep: number;

  constructor(direction: Exchange["direction"], url: string, request: WireRequest, origin: Origin) {
    const { trace, clock, recorder, serving } = this.world;
    this.record = {
      id: trace.exchanges.length,
      direction,
      method: request.method,
      url,
      requestHeaders: flatten(request.headers),
      requestBody: request.body || undefined,
      start: clock.now,
      ending: "pending",
      chunks: [],
      step: recorder.step,
      serving,
      ...origin,
    };
    trace.exchanges.push(this.record);
    this.lastStep = this.mark("start");
    this.world.spend(direction === "incoming" ? "servedRequests" : "requests");
  }

  get isOver(): boolean {
    return this.record.ending !== "pending";
  }

  sent(): void {
    if (this.isOver) return;
    this.record.sentAt = this.world.clock.now;
    this.mark("sent");
  }

  /** Notes what came back. A drop is for the caller to explain, with `end`. */
  add(packet: Packet): void {
    const { record } = this;
    const at = this.world.clock.now;
    if (this.isOver) return;
    if (packet.kind === "end") this.end("completed");
    if (packet.kind === "head") {
      record.respondedAt = at;
      record.status = packet.status;
      record.responseHeaders = flatten(packet.headers);
      this.mark("response");
    }
    if (packet.kind === "chunk") {
      const kept = record.responseBody ?? "";
      record.responseBody =
        kept + packet.text.slice(0, LONGEST_BODY[record.direction] - kept.length);
      record.chunks.push({ at, bytes: packet.bytes });
      this.mark("chunk");
    }
  }

  end(ending: Exclude<Exchange["ending"], "pending">, error?: Throwable): void {
    if (this.isOver) return;
    if (error) this.blame(error);
    this.record.ending = ending;
    this.record.end = this.world.clock.now;
    this.mark("end");
  }

  blame(error: Throwable): void {
    this.record.error = { name: error.name, message: error.getMessage() };
  }

  /** Runs `action` as a consequence of this exchange, whatever else is running. */
  onBehalf<T>(action: () => T): T {
    const { world, record } = this;
    const { cause, serving } = world;
    world.cause = this.lastStep;
    world.serving = record.direction === "incoming" ? record.id : record.serving;
    const result = action();
    Object.assign(world, { cause, serving });
    return result;
  }

  private mark(phase: ExchangePhase): number {
    const step = this.world.recorder.record({ kind: "http", exchange: this.record.id, phase });
    return (this.lastStep = this.world.cause = step);
  }
}

function flatten(headers: [string, string][]): Record<string, string> {
  const joined = new Map<string, string>();
  for (const [name, value] of headers) {
    joined.set(name, joined.has(name) ? `${joined.get(name)}, ${value}` : value);
  }
  return Object.fromEntries(joined);
}
