import { IllegalStateException } from "../exceptions.ts";
import { text } from "../lang/text.ts";
import { HashMap, ValueMap } from "../maps.ts";
import { requireNonNull } from "../program-errors.ts";
import { after, perform, type Steps } from "../steps.ts";
import { type Collection, COLLECTION_METHODS, restricted } from "./collections.ts";
import type { Lambda, Order } from "./functions.ts";
import { withoutNulls } from "./lists.ts";
import { MAP_METHODS, setOver } from "./map-methods.ts";
import type { AnyMap } from "./map-views.ts";
import { averageOf, type NumberKind, sumOf } from "./number-stream.ts";
import { type Collector, Stream } from "./stream.ts";

/** A collector that keeps the elements, and works out its result at the end. */
function gathering(finish: (items: unknown[]) => unknown): Collector {
  return {
    supplier: () => () => [],
    accumulator: () => (items, item) => void (items as unknown[]).push(item),
    finisher: () => finish as Lambda,
  };
}

const streaming = (finish: (stream: Stream) => unknown): Collector =>
  gathering((items) => finish(Stream.over(items)));
const toList = (): Collector => gathering((items) => items);
const toSet = (): Collector => gathering((items) => setOver(new HashMap(), items));
const mapping = (mapper: Lambda, next: Collector): Collector =>
  streaming((stream) => stream.map(mapper).collect(next));
const summing = (kind: NumberKind) => (mapper: Lambda) =>
  mapping(
    mapper,
    gathering((items) => sumOf(kind, items)),
  );
const averaging = (mapper: Lambda): Collector => mapping(mapper, gathering(averageOf));

function collectingAndThen(collector: Collector, finish: Lambda): Collector {
  return streaming((stream) => after(stream.collect(collector), finish));
}

function* group(items: unknown[], keyOf: Lambda, groups: AnyMap, next: Collector): Steps<AnyMap> {
  for (const item of items) {
    const key = requireNonNull(yield keyOf(item), "element cannot be mapped to a null key");
    (MAP_METHODS.computeIfAbsent(groups, key, () => []) as unknown[]).push(item);
  }
  for (const [key, members] of groups) {
    Map.prototype.set.call(groups, key, yield Stream.over(members as unknown[]).collect(next));
  }
  return groups;
}

function groupingBy(keyOf: Lambda, ...rest: unknown[]): Collector {
  const next = (rest.at(-1) ?? toList()) as Collector;
  const newMap = rest.length === 2 ? (rest[0] as Lambda<AnyMap>) : () => new HashMap();
  return gathering((items) => perform(group(items, keyOf, newMap(), next)));
}

function toMap(keyOf: Lambda, valueOf: Lambda, merge?: Lambda, newMap?: Lambda<AnyMap>): Collector {
  function* fill(items: unknown[], map: AnyMap): Steps<AnyMap> {
    for (const item of items) {
      const key: unknown = yield keyOf(item);
      const [value] = withoutNulls<unknown>([yield valueOf(item)]);
      if (merge) yield MAP_METHODS.merge(map, key, value, merge);
      else if (!map.has(key)) map.set(key, value);
      else {
        const values = `${text(map.get(key))} and ${text(value)}`;
        throw new IllegalStateException(
          `Duplicate key ${text(key)} (attempted merging values ${values})`,
        );
      }
    }
    return map;
  }
  return gathering((items) => perform(fill(items, newMap?.() ?? new HashMap())));
}

export const Collectors = {
  toList,
  toSet,
  toMap,
  toUnmodifiableList: () => gathering((items) => restricted(withoutNulls(items))),
  toUnmodifiableSet: () => collectingAndThen(toSet(), (set) => restricted(set as object)),
  toCollection: (make: Lambda<Collection>) =>
    gathering((items) => {
      const collection = make();
      COLLECTION_METHODS.addAll(collection, items);
      return collection;
    }),
  joining: (separator = "", prefix = "", suffix = "") =>
    gathering((items) => prefix + items.map(text).join(separator) + suffix),
  counting: () => gathering((items) => items.length),
  summingInt: summing("int"),
  summingLong: summing("long"),
  summingDouble: summing("double"),
  averagingInt: averaging,
  averagingLong: averaging,
  averagingDouble: averaging,
  minBy: (order: Order) => streaming((stream) => stream.min(order)),
  maxBy: (order: Order) => streaming((stream) => stream.max(order)),
  mapping,
  filtering: (test: Lambda, next: Collector) =>
    streaming((stream) => stream.filter(test).collect(next)),
  flatMapping: (mapper: Lambda, next: Collector) =>
    streaming((stream) => stream.flatMap(mapper).collect(next)),
  collectingAndThen,
  groupingBy,
  partitioningBy: (test: Lambda, next = toList()) =>
    gathering((items) =>
      perform(
        group(
          items,
          test,
          new ValueMap([
            [false, []],
            [true, []],
          ]),
          next,
        ),
      ),
    ),
};
