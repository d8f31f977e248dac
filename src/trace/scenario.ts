import type { Store, StoreFault } from "./data.ts";
import type { KafkaFaults } from "./kafka.ts";

/** Everything outside the program that decides how a run goes. Every part has a default. */
export interface Scenario {
  /** Seeds all randomness: jitter, failure rates and `Math.random`. */
  seed?: number;
  faults?: Fault[];
  /** Makes the database or Redis slow, or takes it down. */
  stores?: Partial<Record<Store, StoreFault>>;
  /** Runs the program as if it began with `BlockHound.install()`. */
  blockHound?: boolean;
  kafka?: KafkaFaults;
  /** Requests sent to the program's own endpoints, in turn, once its last line has run. */
  calls?: Call[];
  /** Replaces parts of the services' usual data, so that a constant answer cannot pass a check. */
  data?: Partial<ServiceData>;
  /** What the program's endpoints run on. Unset, its properties decide, and by default it is `mvc`. */
  server?: ServerKind;
  /** Crowds that call the program's endpoints once `calls` have been answered. */
  load?: Traffic[];
  /** Cuts the trace sooner than usual, for a run whose timeline nobody will look at. */
  mostEvents?: number;
}

export const SERVER_KINDS = ["mvc", "virtual-threads", "webflux"] as const;

/** Spring MVC on Tomcat's pool, Spring MVC on virtual threads, or WebFlux on Netty's event loops. */
export type ServerKind = (typeof SERVER_KINDS)[number];

/** The most users in one run, all crowds together. */
export const MOST_USERS = 10_000;

/** A crowd of users who each make one call, whether or not the others have been answered. */
export interface Traffic extends Call {
  users: number;
  /** They arrive evenly over this many ms. With 0 they all come at once. */
  over: number;
  /** The first one comes this many ms after the load begins. */
  after?: number;
  /** Each hangs up after this many ms. The default is 60,000. */
  patience?: number;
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
  /** The bearer token that CineGo gives out and accepts. */
  token: string;
}
