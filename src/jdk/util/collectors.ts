import { IllegalStateException } from "../exceptions.ts";
import { text } from "../lang/text.ts";
import { HashMap, ValueMap } from "../maps.ts";
import { requireNonNull } from "../program-errors.ts";
import { after, perform } from "../steps.ts";
import { add, type Collection, forEach, restricted } from "./collections.ts";
import type { Lambda, Order } from "./functions.ts";
import { withoutNulls } from "./lists.ts";
import { MAP_METHODS, setOver } from "./map-methods.ts";
import type { AnyMap } from "./map-views.ts";
import { averageOf, type NumberKind, sumOf } from "./number-stream.ts";
import { type Collector, Stream } from "./stream.ts";

function collector<C>(
  start: () => C,
  take: (container: C, item: unknown) => unknown,
  finish: (container: C) => unknown = (container) => container,
): Collector {
  return {
    supplier: () => start,
    accumulator: () => take as Lambda,
    finisher: () => finish as Lambda,
  };
}

/** A collector that keeps the elements, and works out its result at the end. */
const gathering = (finish: (items: unknown[]) => unknown): Collector =>
  collector((): unknown[] => [], add, finish);

/** A collector that stands before another. `pass` is given each element, and a way to hand one on. */
function before(next: Collector, pass: (item: unknown, handOn: Lambda) => unknown): Collector {
  const take = (container: unknown, item: unknown): unknown =>
    pass(item, (value) => next.accumulator()(container, value));
  return collector(next.supplier(), take, next.finisher());
}

const toCollection = (make: () => Collection): Collector => collector(make, add);
const toList = (): Collector => toCollection(() => []);
const toSet = (): Collector => toCollection(() => setOver(new HashMap(), []));
const mapping = (mapper: Lambda, next: Collector): Collector =>
  before(next, (item, handOn) => after(mapper(item), handOn));
const summing = (kind: NumberKind) => (mapper: Lambda) =>
  mapping(
    mapper,
    gathering((items) => sumOf(kind, items)),
  );
const averaging = (mapper: Lambda): Collector => mapping(mapper, gathering(averageOf));

function collectingAndThen(first: Collector, finish: Lambda): Collector {
  return collector(first.supplier(), first.accumulator(), (container) =>
    after(first.finisher()(container), finish),
  );
}

function grouping(keyOf: Lambda, newMap: () => AnyMap, next: Collector): Collector {
  const take = (groups: AnyMap, item: unknown): unknown =>
    after(keyOf(item), (key) => {
      requireNonNull(key, "element cannot be mapped to a null key");
      const container = MAP_METHODS.computeIfAbsent(groups, key, () => next.supplier()());
      return next.accumulator()(container, item);
    });
  const finish = (groups: AnyMap): unknown => {
    const finishOne: Lambda = (key) =>
      after(next.finisher()(groups.get(key)), (result) => groups.set(key, result));
    return after(perform(forEach([...groups.keys()], finishOne)), () => groups);
  };
  return collector(newMap, take, finish);
}

function groupingBy(keyOf: Lambda, ...rest: unknown[]): Collector {
  const newMap = rest.length === 2 ? (rest[0] as () => AnyMap) : () => new HashMap();
  return grouping(keyOf, newMap, (rest.at(-1) ?? toList()) as Collector);
}

function partitioningBy(test: Lambda, next = toList()): Collector {
  return grouping(
    test,
    () => new ValueMap([false, true].map((side) => [side, next.supplier()()])),
    next,
  );
}

function toMap(
  keyOf: Lambda,
  valueOf: Lambda,
  merge?: Lambda,
  newMap = (): AnyMap => new HashMap(),
): Collector {
  const put = (map: AnyMap, key: unknown, value: unknown): unknown => {
    withoutNulls([value]);
    if (merge) return MAP_METHODS.merge(map, key, value, merge);
    if (!map.has(key)) return map.set(key, value);
    const values = `${text(map.get(key))} and ${text(value)}`;
    throw new IllegalStateException(
      `Duplicate key ${text(key)} (attempted merging values ${values})`,
    );
  };
  return collector(newMap, (map, item) =>
    after(keyOf(item), (key) => after(valueOf(item), (value) => put(map, key, value))),
  );
}

export const Collectors = {
  toList,
  toSet,
  toMap,
  toCollection,
  toUnmodifiableList: () => gathering((items) => restricted(withoutNulls(items))),
  toUnmodifiableSet: () => collectingAndThen(toSet(), (set) => restricted(set as object)),
  joining: (separator = "", prefix = "", suffix = "") =>
    gathering((items) => prefix + items.map(text).join(separator) + suffix),
  counting: () => gathering((items) => items.length),
  summingInt: summing("int"),
  summingLong: summing("long"),
  summingDouble: summing("double"),
  averagingInt: averaging,
  averagingLong: averaging,
  averagingDouble: averaging,
  minBy: (order: Order) => gathering((items) => Stream.over(items).min(order)),
  maxBy: (order: Order) => gathering((items) => Stream.over(items).max(order)),
  mapping,
  filtering: (test: Lambda, next: Collector) =>
    before(next, (item, handOn) => after(test(item), (passes) => passes && handOn(item))),
  flatMapping: (mapper: Lambda<Stream>, next: Collector) =>
    before(next, (item, handOn) => after(mapper(item), (inner) => inner.forEach(handOn))),
  collectingAndThen,
  groupingBy,
  partitioningBy,
};
