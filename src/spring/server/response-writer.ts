import { byteLength, mayHaveBody, type Packet } from "../../simulation/network.ts";
import { HttpHeaders } from "../http/headers.ts";
import type { ExchangeLog } from "../http/wire/exchange-log.ts";
import type { Representation } from "./negotiation.ts";

/** The way back to one caller. Once the first byte is out, the status can no longer change. */
export class ResponseWriter {
  status = 200;
  headers = new HttpHeaders();
  isCommitted = false;
  /** Whether all of it has been handed over, though the last part may not be out yet. */
  isFinished = false;
  private writesSinceHangUp?: number;

  constructor(
    readonly log: ExchangeLog,
    private readonly send: (packet: Packet) => void,
    /** Gets a write to the thread that owns the connection. */
    private readonly via = (write: () => void): void => write(),
  ) {}

  hangUp(): void {
    this.writesSinceHangUp ??= 0;
    this.log.end("cancelled");
  }

  /** @returns Whether it went out. TCP tells of a caller that has gone only at the second write. */
  write(text: string): boolean {
    this.commit();
    const hasBody = this.log.record.method !== "HEAD" && mayHaveBody(this.status);
    if (hasBody && text !== "") this.emit({ kind: "chunk", text, bytes: byteLength(text) });
    return this.writesSinceHangUp === undefined || ++this.writesSinceHangUp < 2;
  }

  /** Sends a body that is known in full, or none, and ends. */
  finishWith(body?: Representation): void {
    const text = body?.text ?? "";
    if (body) this.headers.setContentType(body.contentType);
    if (mayHaveBody(this.status)) this.headers.set("Content-Length", String(byteLength(text)));
    this.write(text);
    this.end();
  }

  end(): void {
    this.commit();
    this.isFinished = true;
    this.emit({ kind: "end" });
  }

  /** Cuts the response short: all that is left to do when an error comes after the status. */
  drop(): void {
    this.isFinished = true;
    this.emit({ kind: "drop" });
    this.via(() => this.log.end("failed"));
  }

  private commit(): void {
    if (this.isCommitted) return;
    this.isCommitted = true;
    this.emit({ kind: "head", status: this.status, headers: this.headers.pairs() });
  }

  private emit(packet: Packet): void {
    this.via(() => {
      if (this.log.isOver) return;
      this.log.add(packet);
      this.send(packet);
    });
  }
}
