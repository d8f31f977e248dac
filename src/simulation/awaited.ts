// Registered, because jdk/steps.ts opens the box too and may not import it.
const BOXED = Symbol.for("fluxlab.boxed");

/**
 * `Mono.then` makes every publisher look like a promise, so one that an async function returns
 * would be taken apart. It passes through in a box instead, which complains if it is used.
 */
export function box(value: object, complain: () => never): object {
  return new Proxy(
    {},
    {
      get(_, key) {
        if (key === BOXED) return value;
        return key === "then" ? undefined : complain();
      },
    },
  );
}

/** The value that a promise was meant to give. */
export function unbox<T>(awaited: T): T {
  return (awaited as { [BOXED]?: T } | null | undefined)?.[BOXED] ?? awaited;
}
