// Registered, because jdk/steps.ts opens the box too and may not import it.
const BOXED = Symbol.for("fluxlab.boxed");

/** A publisher that has passed through a promise. It is not the publisher's value: see `block`. */
export interface Boxed<P> {
  readonly boxed: P;
}

/**
 * `Mono.then` makes every publisher look like a promise, so one that an async function returns
 * would be taken apart. It passes through in a box instead, which complains if it is used.
 */
export function box<P>(value: P, complain: () => never): Boxed<P> {
  return new Proxy({} as Boxed<P>, {
    get(_, key) {
      if (key === BOXED) return value;
      return key === "then" ? undefined : complain();
    },
  });
}

/** The value that a promise was meant to give. */
export function unbox<T>(awaited: T): T {
  return (awaited as { [BOXED]?: T } | null | undefined)?.[BOXED] ?? awaited;
}
