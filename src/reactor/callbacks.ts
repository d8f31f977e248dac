/* The callbacks that operators take. Each may be async, which means that it blocks its thread. */
import type { Boxed } from "../simulation/awaited.ts";
import type { MaybeBlocking } from "../simulation/blocking.ts";

export type Runnable = () => unknown;
export type Consumer<T> = (value: T) => unknown;
export type Supplier<R> = () => MaybeBlocking<R>;
export type Mapper<T, R> = (value: T) => MaybeBlocking<R>;
export type Combiner<A, B, R> = (first: A, second: B) => MaybeBlocking<R>;
export type Predicate<T> = (value: T) => MaybeBlocking<boolean>;

/** A publisher as a callback returns it: at once, or from an async function. */
export type Returned<P> = P | Promise<Boxed<P>>;
