import type { World } from "./world.ts";

/** An HTTP request as it travels. */
export interface WireRequest {
  method: string;
  /** The host, and the port where it is not the scheme's own. */
  authority: string;
  /** The path and the query. */
  target: string;
  headers: [name: string, value: string][];
  body?: string;
}

/** One piece of a response as it travels. A `drop` closes the connection before the `end`. */
export type Packet =
  | { kind: "head"; status: number; headers: [name: string, value: string][] }
  | { kind: "chunk"; text: string; bytes: number }
  | { kind: "end" }
  | { kind: "drop" };

/** Something that answers requests: a mocked service, or the program's own server. */
export interface Remote {
  /** How long a new connection for this request takes, in ms. */
  connectTime(request: WireRequest): number;
  /** @returns A function for the client to hang up with. */
  serve(request: WireRequest, send: (packet: Packet) => void): () => void;
}

/** What listens where, by `host:port`. */
export function networkOf(world: World): Map<string, Remote> {
  return world.local(emptyNetwork);
}

function emptyNetwork(): Map<string, Remote> {
  return new Map();
}

export function mayHaveBody(status: number): boolean {
  return status !== 204 && status !== 205 && status !== 304;
}

/** The size of a text in UTF-8. */
export function byteLength(text: string): number {
  // oxlint-disable-next-line no-control-regex
  return /^[\x00-\x7f]*$/.test(text) ? text.length : new TextEncoder().encode(text).length;
}
