import { ValueMap } from "../../jdk/maps.ts";
import type { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";

/**
 * A variable of which each thread has its own. A chain that changes thread leaves it behind, and
 * the next request on that thread finds it. In a chain, use `Context`.
 */
export class ThreadLocal<T> {
  readonly #values = new WeakMap<SimulatedThread, T | null>();
  #initial: () => T | null = () => null;

  /**
   * One whose value on each thread begins as what the function gives.
   * @example console.log(ThreadLocal.withInitial(() => "nobody").get());
   */
  static withInitial<T>(initial: () => T): ThreadLocal<T> {
    const local = new ThreadLocal<T>();
    local.#initial = initial;
    return local;
  }

  /**
   * This thread's value, or null.
   * @example console.log(new ThreadLocal<string>().get());
   */
  get(): T | null {
    const { thread } = world();
    if (!this.#values.has(thread)) this.#values.set(thread, this.#initial());
    return this.#values.get(thread)!;
  }

  /**
   * Sets this thread's value.
   * @example new ThreadLocal<string>().set("asha");
   */
  set(value: T | null): void {
    this.#values.set(world().thread, value);
  }

  /**
   * Forgets this thread's value.
   * @example new ThreadLocal<string>().remove();
   */
  remove(): void {
    this.#values.delete(world().thread);
  }
}

const newEntries = () => ThreadLocal.withInitial(() => new ValueMap<string, string | null>());

function entries(): Map<string, string | null> {
  return world().local(newEntries).get()!;
}

/** SLF4J's labels for log lines, such as a request's id. They are kept in a `ThreadLocal`. */
export const MDC = {
  /** Sets a label for this thread. */
  put: (key: string, value: string | null): void => void entries().set(key, value),
  /** This thread's label, or null. */
  get: (key: string): string | null => entries().get(key) ?? null,
  /** Takes a label from this thread. */
  remove: (key: string): void => void entries().delete(key),
  /** Takes all labels from this thread. */
  clear: (): void => entries().clear(),
  /** A copy of this thread's labels, to hand to another. */
  getCopyOfContextMap: (): Map<string, string | null> => new ValueMap(entries()),
  /** Replaces this thread's labels. */
  setContextMap(labels: Map<string, string | null>): void {
    MDC.clear();
    for (const [key, value] of labels) MDC.put(key, value);
  },
};
