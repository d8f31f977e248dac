/**
 * Code that may block. It yields the result of each call that could be a promise, and is given
 * the value back.
 */
export type Steps<T> = Generator<unknown, T, never>;

/** The key under which a publisher passes through a promise, which would otherwise call its `then`. */
const BOXED = Symbol.for("fluxlab.boxed");

/**
 * Runs steps at once, as far as they go. Unlike an async function, it gives a promise only if
 * one of them really blocks.
 */
export function perform<T>(steps: Steps<T>, step = steps.next()): T | Promise<T> {
  while (!step.done) {
    if (step.value instanceof Promise) {
      return step.value.then(
        (value) => perform(steps, steps.next((value?.[BOXED] ?? value) as never)),
        (thrown) => perform(steps, steps.throw(thrown)),
      );
    }
    step = steps.next(step.value as never);
  }
  return step.value;
}

/** Goes on with a callback's result, after waiting for it if the callback blocks. */
export function after<T, R>(result: T | Promise<T>, next: (value: T) => R): R | Promise<R> {
  if (!(result instanceof Promise)) return next(result);
  function* wait(): Steps<R> {
    return next(yield result);
  }
  return perform(wait());
}
