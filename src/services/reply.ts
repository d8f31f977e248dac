import type { ServiceRecord } from "../trace/trace.ts";
import type { EndpointKey } from "./catalog.ts";

/** What an endpoint decided to answer, before latency and faults have their say. */
export interface Reply {
  status: number;
  headers?: Record<string, string>;
  /** The body. Several parts are streamed, `pause` ms apart. */
  parts?: string[];
  pause?: number;
  /** Where it differs from the endpoint's usual latency. */
  latency?: number;
}

/** One request, as an endpoint sees it. */
export interface Visit {
  request: Request;
  /** The path's variables. */
  params: Record<string, string>;
  body: string;
  /** How many earlier requests this endpoint has accepted and not yet answered. */
  inProgress: number;
  /** Adds to the service's record of what it did. */
  keep(kind: string, data: ServiceRecord["data"]): void;
}

/** A service's logic, for each of its endpoints in the catalog. */
export type Resolvers<Host extends string> = Record<
  Extract<EndpointKey, `${string} ${Host}/${string}`>,
  Resolver
>;

export type Resolver = (visit: Visit) => Reply;

/** Thrown by an endpoint to answer with an error status and Spring Boot's error JSON. */
export class Refusal {
  constructor(
    readonly status: number,
    readonly options: Pick<Reply, "latency" | "headers"> = {},
  ) {}
}

export const JSON_TYPE = "application/json";

export function json(value: unknown, options: Partial<Reply> = {}): Reply {
  const headers = { "Content-Type": JSON_TYPE, ...options.headers };
  return { status: 200, parts: [toJson(value)], ...options, headers };
}

const WHOLE_DOUBLES = /("(?:stars|total)":-?\d+)(?=[,}])/g;

/** The services are Java programs, whose `double` fields keep their decimal point. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(WHOLE_DOUBLES, "$1.0");
}

export function orNotFound<T>(value: T | undefined): T {
  if (value === undefined) throw notFound();
  return value;
}

export function notFound(): Refusal {
  return new Refusal(404, { latency: 40 });
}
