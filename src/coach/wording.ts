import type { Exchange } from "../trace/exchange.ts";

/** `GET /ratings/ghost` */
export function requestLine({ method, url }: Exchange): string {
  return `${method} ${url.replace(/^\w+:\/\/[^/]*/, "") || "/"}`;
}

export function lengthOfTime(millis: number): string {
  return millis < 1000 ? `${millis} ms` : `${Number((millis / 1000).toFixed(1))} s`;
}
