import type { Exchange } from "../trace/exchange.ts";
import { downstreamFrom, type Lane, type TraceIndex } from "./trace-index.ts";

/** A request, and the lanes between it and a retry below it. The last lane is the attempt. */
export interface Attempt {
  exchange: Exchange;
  path: Lane[];
}

/** Requests that are all alike, each sent by another attempt of one retry. */
export interface Retried {
  retry: Lane;
  attempts: Attempt[];
}

export function isRetry({ stage }: Lane): boolean {
  return stage.name === "retry" || stage.name === "retryWhen";
}

export function retriedRequests(index: TraceIndex): Retried[] {
  const byRetry = new Map<Lane, Map<string, Attempt[]>>();
  for (const exchange of index.outgoing) {
    const lanes = downstreamFrom(index.laneOf(exchange));
    const key = [exchange.method, exchange.url, exchange.requestBody].join(" ");
    lanes.forEach((lane, distance) => {
      if (distance === 0 || !isRetry(lane)) return;
      const requests = byRetry.get(lane) ?? new Map<string, Attempt[]>();
      const attempts = requests.get(key) ?? [];
      byRetry.set(lane, requests.set(key, attempts));
      const path = lanes.slice(0, distance);
      if (attempts.at(-1)?.path.at(-1) !== path.at(-1)) attempts.push({ exchange, path });
    });
  }
  return [...byRetry].flatMap(([retry, requests]) =>
    [...requests.values()]
      .filter(({ length }) => length > 1)
      .map((attempts) => ({ retry, attempts })),
  );
}
