/* Comparators, and the default and static methods of the JDK's functional interfaces. */
import { compare, equals } from "../equality.ts";
import { to } from "../lang/arithmetic.ts";
import { atOnce, type Methods } from "../lang/methods.ts";
import { after } from "../steps.ts";

export type Lambda<R = unknown> = (...args: unknown[]) => R;
export type Order = (a: unknown, b: unknown) => number;

/** A comparator that may be absent, as the JDK's sorting can use it. */
export function orderOf(order?: Order | null): Order {
  return order ? (a, b) => atOnce(order(a, b), "a comparator") : compare;
}

function comparing(key: Lambda, order?: Order): Order {
  const keyOf = (value: unknown): unknown => atOnce(key(value), "a comparator");
  return (a, b) => orderOf(order)(keyOf(a), keyOf(b));
}

const comparingDouble = (key: Lambda): Order => comparing((value) => to.double(key(value)));
const reversed =
  (order: Order): Order =>
  (a, b) =>
    order(b, a);
const inTurn =
  (first: Order, second: Order): Order =>
  (a, b) =>
    first(a, b) || second(a, b);
const negate =
  (test: Lambda): Lambda =>
  (...args) =>
    after(test(...args), (passes) => !passes);

const nullsAt =
  (side: number) =>
  (order: Order): Order =>
  (a, b) =>
    a === null || b === null ? side * (Number(a === null) - Number(b === null)) : order(a, b);

export const Comparator = {
  comparing,
  comparingInt: comparing,
  comparingLong: comparing,
  comparingDouble,
  naturalOrder: (): Order => (a, b) => compare(a, b),
  reverseOrder: (): Order => reversed(compare),
  nullsFirst: nullsAt(-1),
  nullsLast: nullsAt(1),
};

export const identity = { identity: (): Lambda => (value) => value };

export const Predicate = {
  not: negate,
  isEqual:
    (wanted: unknown): Lambda =>
    (value) =>
      equals(wanted, value),
};

export const LAMBDA_METHODS: Methods<Lambda<never>> = {
  andThen:
    (self, next: Lambda) =>
    (...args: unknown[]) =>
      after(self(...args), next),
  compose: (self, first: Lambda) => (value: unknown) => after(first(value), self),
  and:
    (self, other: Lambda) =>
    (...args: unknown[]) =>
      after(self(...args), (passes) => passes && other(...args)),
  or:
    (self, other: Lambda) =>
    (...args: unknown[]) =>
      after(self(...args), (passes) => passes || other(...args)),
  negate,
  reversed,
  // A method reference does not say how many arguments it takes, and is taken for a key.
  thenComparing: (self, next: Lambda<never>, order?: Order) =>
    inTurn(self, next.length === 2 || "compare" in next ? next : comparing(next, order)),
  thenComparingInt: (self, key: Lambda) => inTurn(self, comparing(key)),
  thenComparingLong: (self, key: Lambda) => inTurn(self, comparing(key)),
  thenComparingDouble: (self, key: Lambda) => inTurn(self, comparingDouble(key)),
};

/** `Consumer.andThen`, which passes on the arguments where `Function.andThen` passes the result. */
export function thenAccept(self: Lambda, next: Lambda): Lambda {
  return (...args) => after(self(...args), () => next(...args));
}
