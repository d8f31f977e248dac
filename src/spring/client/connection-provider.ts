import type { Duration } from "../../jdk/duration.ts";
import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { millisOf } from "../../reactor/core/arguments.ts";
import { CORES } from "../../simulation/world.ts";
import type { Address } from "../http/wire/address.ts";
import { Pool, type PoolSettings } from "../http/wire/pool.ts";

const OWN_POOL_SIZE = 2 * Math.max(CORES, 8);
const SHARED_POOL_SIZE = 500;

/**
 * A pool of connections for each host. Clients that are not given one share a pool of 500, behind
 * which 1,000 requests may wait for up to 45 s.
 */
export class ConnectionProvider {
  readonly #settings: PoolSettings;
  readonly #pools = new Map<string, Pool>();

  /** @internal */
  constructor(settings: PoolSettings) {
    this.#settings = settings;
  }

  /** Begins a pool of your own. By default it has only 16 connections, and 32 places to wait. */
  static builder(_name: string): ConnectionProviderBuilder {
    return new ConnectionProviderBuilder();
  }

  /** A pool with so many connections, and twice as many places to wait. */
  static create(name: string, maxConnections?: number): ConnectionProvider {
    const builder = ConnectionProvider.builder(name);
    if (maxConnections === undefined) return builder.pendingAcquireMaxCount(500).build();
    return builder.maxConnections(maxConnections).build();
  }

  /** No pool: every request opens a connection. */
  static newConnection(): ConnectionProvider {
    const limits = { maxConnections: Infinity, maxWaiting: 0, maxWait: 0 };
    return new ConnectionProvider({ ...limits, maxIdle: 0, maxLife: 0 });
  }

  /** The most connections to one host. */
  maxConnections(): number {
    return this.#settings.maxConnections;
  }

  /** @internal */
  poolFor({ key }: Address): Pool {
    if (!this.#pools.has(key)) this.#pools.set(key, new Pool(this.#settings));
    return this.#pools.get(key)!;
  }
}

export function sharedProvider(): ConnectionProvider {
  return ConnectionProvider.create("http", SHARED_POOL_SIZE);
}

/** Sets the size and the patience of a `ConnectionProvider`. */
export class ConnectionProviderBuilder {
  #settings: Partial<PoolSettings> = {};

  /** The most connections to one host. Further requests wait. */
  maxConnections(count: number): this {
    if (count > 0) return this.#with({ maxConnections: count });
    throw new IllegalArgumentException("Max Connections value must be strictly positive");
  }

  /** How many requests may wait for a connection before more fail at once. -1 is no limit. */
  pendingAcquireMaxCount(count: number): this {
    if (count > 0 || count === -1) return this.#with({ maxWaiting: count > 0 ? count : Infinity });
    throw new IllegalArgumentException("Pending acquire max count must be strictly positive");
  }

  /** How long a request may wait for a connection. Zero is no limit. */
  pendingAcquireTimeout(timeout: Duration): this {
    return this.#with({ maxWait: millisOf(timeout, "pendingAcquireTimeout") || Infinity });
  }

  /** How long an unused connection is kept. */
  maxIdleTime(time: Duration): this {
    return this.#with({ maxIdle: millisOf(time, "maxIdleTime") });
  }

  /** The age at which a connection is no longer reused. */
  maxLifeTime(time: Duration): this {
    return this.#with({ maxLife: millisOf(time, "maxLifeTime") });
  }

  /** Closes stale connections on a timer. Requests never get one either way. */
  evictInBackground(_interval: Duration): this {
    return this;
  }

  /** Finishes the pool. Build it once, and share it. */
  build(): ConnectionProvider {
    const { maxConnections = OWN_POOL_SIZE } = this.#settings;
    const size = { maxConnections, maxWaiting: 2 * maxConnections };
    const times = { maxWait: 45_000, maxIdle: Infinity, maxLife: Infinity };
    return new ConnectionProvider({ ...size, ...times, ...this.#settings });
  }

  #with(change: Partial<PoolSettings>): this {
    this.#settings = { ...this.#settings, ...change };
    return this;
  }
}
