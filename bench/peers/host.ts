import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

export interface Network {
  latencyMillis: number;
  bytesPerMilli: number;
}

/** Lighthouse's "slow 4G": 150 ms a round trip, and 1.6 Mbit/s. */
export const SLOW_4G: Network = { latencyMillis: 150, bytesPerMilli: 200 };

const PIECE_BYTES = 8192;
const TYPES: Record<string, string> = {
  "": "text/html",
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves every contender alike on loopback, gzipped. It counts and throttles here, because the
 * browser's own tools miss what workers and service workers download.
 */
export class Host {
  network?: Network;
  /** Each response that was sent whole, and when, in ms since 1970. */
  sent: { at: number; bytes: number }[] = [];
  private readonly gzipped = new Map<string, Promise<Buffer | undefined>>();
  private readonly server = createServer((request, response) => {
    void this.answer(new URL(request.url!, "http://127.0.0.1").pathname, response);
  });
  private lineFreeAt = 0;

  constructor(private readonly fileAt: (pathname: string) => Promise<Uint8Array | undefined>) {}

  async listen(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async answer(pathname: string, response: ServerResponse): Promise<void> {
    if (!this.gzipped.has(pathname)) {
      this.gzipped.set(
        pathname,
        this.fileAt(pathname).then((file) => file && gzipSync(file)),
      );
    }
    const body = await this.gzipped.get(pathname);
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[path.extname(pathname)] ?? "text/plain",
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      "Cache-Control": "max-age=600",
    });
    if (this.network) await this.trickle(body, response, this.network);
    else response.write(body);
    if (!response.destroyed) this.sent.push({ at: Date.now(), bytes: body.length });
    response.end();
  }

  /** All responses take turns on one line. */
  private async trickle(body: Buffer, response: ServerResponse, network: Network): Promise<void> {
    await setTimeout(network.latencyMillis);
    for (let start = 0; start < body.length && !response.destroyed; start += PIECE_BYTES) {
      const piece = body.subarray(start, start + PIECE_BYTES);
      const begins = Math.max(this.lineFreeAt, performance.now());
      this.lineFreeAt = begins + piece.length / network.bytesPerMilli;
      await setTimeout(this.lineFreeAt - performance.now());
      response.write(piece);
    }
  }
}
