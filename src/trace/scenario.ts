/** Everything outside the program that decides how a run goes. Every part has a default. */
export interface Scenario {
  /** Seeds all randomness: jitter, failure rates and `Math.random`. */
  seed?: number;
  faults?: Fault[];
  /** Requests sent to the program's own endpoints, in turn, once its last line has run. */
  calls?: Call[];
  /** Replaces parts of the services' usual data, so that a constant answer cannot pass a check. */
  data?: Partial<ServiceData>;
}

/** A change to how one endpoint of a mocked service behaves. */
export interface Fault {
  /** The method, host and path template, such as `GET cinego.test/ratings/{movie}`. */
  endpoint: string;
  /** Replaces the endpoint's own latency, in ms. */
  latency?: number;
  /** Adds up to this many ms to each response. */
  jitter?: number;
  /** Connecting to the endpoint takes this many ms. */
  connectTime?: number;
  /** This many calls fail before any succeeds. Replaces an endpoint's own early failures. */
  failFirst?: number;
  /** The share of later calls that fail, from 0 to 1. */
  failureRate?: number;
  /** How a failing call fails. The default is `status`. */
  failure?: Failure;
  /** The status of a `status` or `empty-error` failure. The default is 503. */
  status?: number;
}

export type Failure =
  | "status"
  | "empty-error"
  | "hang"
  | "drop"
  | "drop-mid-body"
  | "empty-body"
  | "malformed-body"
  | "oversized-body";

export interface Call {
  method: string;
  path: string;
  headers?: Record<string, string>;
  body?: string;
}

export interface ServiceData {
  /** By the film's slug. */
  ratings: Record<string, { movie: string; stars: number; votes: number }>;
  /** By ward. A ward that is not listed has the usual number. */
  freeBeds: Record<string, number>;
  menu: string[];
  etaMinutes: number;
}
