/* `Collections` and `Objects`. */
import { equals, hashCode, orderedHash } from "../equality.ts";
import { NoSuchElementException, NullPointerException } from "../exceptions.ts";
import { spread } from "../lang/arrays.ts";
import { text } from "../lang/text.ts";
import { ValueMap } from "../maps.ts";
import {
  changing,
  type Collection,
  COLLECTION_METHODS,
  restricted,
  RESTRICTION,
} from "./collections.ts";
import { Comparator, type Order, orderOf } from "./functions.ts";
import { sort } from "./lists.ts";
import { setOver } from "./map-methods.ts";

/** A view that follows its collection, and refuses changes of its own. */
function unmodifiable<T extends object>(collection: T): T {
  return new Proxy(collection, {
    get(target, key) {
      const value: unknown = Reflect.get(target, key);
      if (key === RESTRICTION) return value ?? "read-only";
      return typeof value === "function" && key !== "constructor" && key !== "toString"
        ? value.bind(target)
        : value;
    },
  });
}

function best(items: Collection, order: Order): unknown {
  const all = [...items];
  if (all.length === 0) throw new NoSuchElementException();
  return all.reduce((winner, item) => (order(item, winner) > 0 ? item : winner));
}

/** Threads take turns only where one blocks, so a collection needs no lock. */
const itself = <T>(collection: T): T => collection;

export const Collections = {
  emptyList: () => restricted([]),
  emptySet: () => restricted(setOver(new ValueMap(), [])),
  emptyMap: () => restricted(new ValueMap()),
  singletonList: (value: unknown) => restricted([value]),
  singleton: (value: unknown) => restricted(setOver(new ValueMap(), [value])),
  singletonMap: (key: unknown, value: unknown) => restricted(new ValueMap([[key, value]])),
  nCopies: (length: number, value: unknown) => restricted(Array.from({ length }, () => value)),
  unmodifiableList: unmodifiable,
  unmodifiableSet: unmodifiable,
  unmodifiableMap: unmodifiable,
  unmodifiableCollection: unmodifiable,
  synchronizedList: itself,
  synchronizedSet: itself,
  synchronizedMap: itself,
  sort,
  reverse: (list: unknown[]) => void changing(list, true).reverse(),
  swap: (list: unknown[], i: number, j: number) =>
    void ([list[i], list[j]] = [changing(list, true)[j], list[i]]),
  reverseOrder: (order?: Order): Order =>
    order ? (a, b) => order(b, a) : Comparator.reverseOrder(),
  max: (items: Collection, order?: Order) => best(items, orderOf(order)),
  min: (items: Collection, order?: Order) => best(items, (a, b) => -orderOf(order)(a, b)),
  frequency: (items: Collection, value: unknown) =>
    [...items].filter((item) => equals(value, item)).length,
  addAll: (items: Collection, ...more: unknown[]) => COLLECTION_METHODS.addAll(items, spread(more)),
};

function requireNonNull(value: unknown, message?: string | (() => string)): unknown {
  if (value !== null) return value;
  throw new NullPointerException(typeof message === "function" ? message() : message);
}

export const Objects = {
  equals,
  hashCode,
  hash: (...values: unknown[]) => orderedHash(spread(values), 1),
  toString: (value: unknown, otherwise = "null") => (value === null ? otherwise : text(value)),
  isNull: (value: unknown) => value === null,
  nonNull: (value: unknown) => value !== null,
  requireNonNull,
  requireNonNullElse: (value: unknown, otherwise: unknown) =>
    value ?? requireNonNull(otherwise, "defaultObj"),
  requireNonNullElseGet: (value: unknown, supplier: () => unknown) => value ?? supplier(),
};
