import type { Exchange } from "../trace/exchange.ts";
import type { Stage } from "../trace/trace.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export function formatNumber(value: number): string {
  // Most numbers are small, and Intl is slow, above all in its first use.
  return Number.isInteger(value) && value < 1000 ? String(value) : value.toLocaleString("en");
}

export function formatTime(millis: number): string {
  if (millis < 1000) return `${formatNumber(millis)} ms`;
  if (millis % HOUR === 0) return `${formatNumber(millis / HOUR)} h`;
  if (millis % MINUTE === 0 && millis >= 5 * MINUTE) return `${formatNumber(millis / MINUTE)} min`;
  return `${formatNumber(millis / 1000)} s`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return plural(bytes, "byte");
  return `${formatNumber(Math.round(bytes / 102.4) / 10)} KB`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins the parts that are present. */
export function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function stageName({ name, detail }: Stage): string {
  return detail ? `${name}(${detail})` : name;
}

const ORIGIN = /^\w+:\/\/([^/?]*)/;

export function requestName({ method, url }: Exchange): string {
  return `${method} ${url.replace(ORIGIN, "") || "/"}`;
}

export function hostOf({ url }: Exchange): string | undefined {
  return ORIGIN.exec(url)?.[1];
}

/** `WebClientResponseException$NotFound` is too long for a mark, and its end says the most. */
export function shortErrorName(name: string): string {
  return name.slice(name.lastIndexOf("$") + 1);
}

/** `Rating[movie=Up, stars=4.3]` becomes `Up, 4.3`: on a marble, the data is what differs. */
export function shortValue(text: string): string {
  if (!text.includes("=") || !/\w\[\w+=/.test(text)) return text;
  const short = text.replace(/\w+\[\w+=/g, "[").replace(/, \w+=/g, ", ");
  return /^\w+\[\w+=/.test(text) ? short.slice(1).replace(/]$/, "") : short;
}

export function bodyBytes({ chunks }: Exchange): number {
  return chunks.reduce((sum, chunk) => sum + chunk.bytes, 0);
}

export function hasFailed({ ending, status, error }: Exchange): boolean {
  return ending === "failed" || error !== undefined || (status ?? 0) >= 400;
}

/** What became of a request, in a word or two. */
export function exchangeResult({ ending, status, error }: Exchange): string {
  const code = status?.toString();
  switch (ending) {
    case "completed":
      return code ?? "completed";
    case "cancelled":
      return phrase(code, "cancelled");
    case "failed":
      return phrase(code, error ? shortErrorName(error.name) : "failed");
    case "pending":
      return phrase(code, "still waiting");
  }
}
