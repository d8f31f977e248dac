import { Duration } from "../../jdk/duration.ts";
import { stringOf } from "../../jdk/format.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Type, ValueOf } from "../../jdk/record.ts";
import { libraryMono } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import { world } from "../../simulation/world.ts";
import { readJson } from "../http/json/reader.ts";
import { writeJson } from "../http/json/writer.ts";
import { RedisConnectionFailureException, RedisSystemException } from "./exceptions.ts";
import { required } from "./query/statements.ts";
import { type Answer, isDown, latencyOf } from "./store/operation-log.ts";
import { poolOf } from "./store/pools.ts";
import { reactiveCall } from "./store/reactive-call.ts";

interface Entry {
  text: string;
  expiresAt: number;
}

/** The keys of the one Redis server. They expire when they are looked at, so no timer is left. */
class Keys {
  readonly #entries = new Map<string, Entry>();

  get(key: string): Entry | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.expiresAt > world().clock.now ? entry : undefined;
  }

  set(key: string, text: string, timeToLive?: Duration): true {
    this.#entries.set(key, { text, expiresAt: expiryAfter(timeToLive) });
    return true;
  }

  delete(key: string): boolean {
    return this.get(key) !== undefined && this.#entries.delete(key);
  }
}

const createKeys = (): Keys => new Keys();

function expiryAfter(timeToLive?: Duration): number {
  return world().clock.now + (timeToLive?.toMillis() ?? Infinity);
}

function told<T>(value: T | undefined): Answer<T> {
  return { values: value === undefined ? [] : [value], result: stringOf(value ?? "no key") };
}

function command<T>(
  name: string,
  key: string,
  execute: (keys: Keys) => Answer<T>,
  expiry?: Duration,
): Mono<T> {
  const target = String(required(key, "Key"));
  if (expiry !== undefined && !(expiry instanceof Duration)) {
    throw new UsageError(`${name} takes the time to live as a Duration.`);
  }
  const timeToLive = expiry?.toMillis();
  const call = reactiveCall({
    description: {
      store: "redis",
      target,
      name,
      detail: target,
      timeToLive,
      line: world().callSite(),
    },
    connections: poolOf("redis"),
    latency: latencyOf("redis"),
    streams: false,
    outlivesCancel: true,
    execute() {
      if (isDown("redis")) throw new RedisConnectionFailureException("Unable to connect to Redis");
      return execute(world().local(createKeys));
    },
  });
  return libraryMono(name, () => new Mono(call), target);
}

/** Redis's commands for plain values. */
export class ReactiveValueOperations<V> {
  readonly #type?: Type;

  /** @internal Without a type, values are stored as they are, and not as JSON. */
  constructor(type?: Type) {
    this.#type = type;
  }

  /** Emits the value of a key. On a miss it completes empty. */
  get(key: string): Mono<V> {
    return command("get", key, (keys) => this.#read(keys.get(key)));
  }

  /** Stores a value, and emits `true`. Without a time to live, it stays for ever. */
  set(key: string, value: V, timeToLive?: Duration): Mono<boolean> {
    const text = this.#write(value);
    return command("set", key, (keys) => told(keys.set(key, text, timeToLive)), timeToLive);
  }

  /** Stores a value only if the key has none, and emits whether it did. */
  setIfAbsent(key: string, value: V, timeToLive?: Duration): Mono<boolean> {
    const text = this.#write(value);
    const execute = (keys: Keys) => told(!keys.get(key) && keys.set(key, text, timeToLive));
    return command("setIfAbsent", key, execute, timeToLive);
  }

  /** Emits the value of a key, and removes it. */
  getAndDelete(key: string): Mono<V> {
    return command("getAndDelete", key, (keys) => {
      const answer = this.#read(keys.get(key));
      keys.delete(key);
      return answer;
    });
  }

  /** Adds to a whole number, from 0 if the key has none, and emits the sum. */
  increment(key: string, amount = 1): Mono<number> {
    return command("increment", key, (keys) => added(keys, key, amount));
  }

  /** Takes from a whole number, and emits what is left. */
  decrement(key: string, amount = 1): Mono<number> {
    return command("decrement", key, (keys) => added(keys, key, -amount));
  }

  /** Removes a key, and emits whether it was there. */
  delete(key: string): Mono<boolean> {
    return command("delete", key, (keys) => told(keys.delete(key)));
  }

  #write(value: V): string {
    required(value, "Value");
    if (this.#type) return writeJson(value);
    if (typeof value === "string") return value;
    throw new UsageError("This template stores only strings. For JSON, give a template its type.");
  }

  #read(entry: Entry | undefined): Answer<V> {
    if (!entry) return { values: [], result: "miss" };
    const value = this.#type ? readJson(entry.text, this.#type) : entry.text;
    return { values: [value as V], result: "hit" };
  }
}

function added(keys: Keys, key: string, amount: number): Answer<number> {
  if (!keys.get(key)) keys.set(key, "0");
  const entry = keys.get(key)!;
  if (!/^-?\d+$/.test(entry.text)) throw new RedisSystemException("Error in execution");
  entry.text = String(Number(entry.text) + amount);
  return told(Number(entry.text));
}

/**
 * A Redis cache whose values are stored as JSON. All templates share one server.
 * @example
 * const cache = new ReactiveRedisTemplate(Rating).opsForValue();
 * cache.get("rating:ghost").hasElement().subscribe(console.log);
 */
export class ReactiveRedisTemplate<T extends Type = Type> {
  readonly #type?: T;

  /** @param type The type of its values. */
  constructor(type?: T) {
    this.#type = type;
  }

  /** The commands that read and write values: `get`, `set`, `increment`. */
  opsForValue(): ReactiveValueOperations<ValueOf<T>> {
    return new ReactiveValueOperations(this.#type);
  }

  /** Emits whether a key exists. */
  hasKey(key: string): Mono<boolean> {
    return command("hasKey", key, (keys) => told(keys.get(key) !== undefined));
  }

  /** Removes keys, and emits how many there were. */
  delete(...names: string[]): Mono<number> {
    const execute = (keys: Keys) => told(names.filter((key) => keys.delete(key)).length);
    return command("delete", names.join(" "), execute);
  }

  /** Gives a key a time to live, and emits whether it exists. */
  expire(key: string, timeToLive: Duration): Mono<boolean> {
    const execute = (keys: Keys): Answer<boolean> => {
      const entry = keys.get(key);
      return told(entry !== undefined && keys.set(key, entry.text, timeToLive));
    };
    return command("expire", key, execute, timeToLive);
  }

  /** Emits the time that a key has left, or zero if it never expires. It is empty if there is no key. */
  getExpire(key: string): Mono<Duration> {
    return command("getExpire", key, (keys) => {
      const entry = keys.get(key);
      const left = entry && entry.expiresAt - world().clock.now;
      return told(left === undefined ? left : Duration.ofMillis(left === Infinity ? 0 : left));
    });
  }
}

/**
 * A Redis cache whose values are strings.
 * @example new ReactiveStringRedisTemplate().opsForValue().increment("visits").subscribe(console.log);
 */
export class ReactiveStringRedisTemplate extends ReactiveRedisTemplate<StringConstructor> {
  constructor() {
    super();
  }
}
