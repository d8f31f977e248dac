import { equals } from "../equality.ts";
import { IllegalArgumentException, NoSuchElementException } from "../exceptions.ts";
import { spread } from "../lang/arrays.ts";
import { ConcurrentModificationException } from "../lang/exceptions.ts";
import { atOnce, type Methods, NEW, noMore } from "../lang/methods.ts";
import { text } from "../lang/text.ts";
import { HashMap as HashTable, ValueMap, ValueSet } from "../maps.ts";
import { after, perform } from "../steps.ts";
import {
  allowedIn,
  changing,
  type Collection,
  COLLECTION_METHODS,
  concurrent,
  each,
  forEach,
  refusingNull,
  restricted,
  sizeOf,
} from "./collections.ts";
import { Comparator, type Lambda, type Order, orderOf } from "./functions.ts";
import { withoutNulls } from "./lists.ts";
import { type AnyMap, ConcurrentTable, Entry, MapView, SortedMap } from "./map-views.ts";
import { CONCURRENT } from "./modification.ts";

const get = (self: AnyMap, key: unknown): unknown => self.get(allowedIn(self, key)) ?? null;

function put(self: AnyMap, key: unknown, value: unknown): unknown {
  if (CONCURRENT in self) withoutNulls([key, value]);
  const old = get(self, key);
  changing(self).set(key, value);
  return old;
}

/** Stores what a function has computed for a key. Null removes the key. */
function compute(self: AnyMap, key: unknown, make: () => unknown): unknown {
  const { size } = self;
  return after(make(), (value) => {
    if (self.size !== size && !(CONCURRENT in self)) throw new ConcurrentModificationException();
    if (value === null || value === undefined) changing(self).delete(key);
    else if (self instanceof HashTable && !(CONCURRENT in self))
      changing(self).setComputed(key, value);
    else put(self, key, value);
    return value;
  });
}

function end(keys: Iterable<unknown>, index: number): unknown {
  const all = [...keys];
  if (all.length === 0) throw new NoSuchElementException();
  return all.at(index);
}

const entries = (self: AnyMap): Iterable<Entry> =>
  each(new MapView(self, "entry")) as Iterable<Entry>;

export const MAP_METHODS = {
  size: (self) => self.size,
  isEmpty: (self) => self.size === 0,
  get,
  getOrDefault: (self, key: unknown, otherwise: unknown) =>
    self.has(allowedIn(self, key)) ? self.get(key) : otherwise,
  containsKey: (self, key: unknown) => self.has(allowedIn(self, key)),
  containsValue: (self, value: unknown) => [...self.values()].some((item) => equals(value, item)),
  put,
  putAll: (self, other: AnyMap) => other.forEach((value, key) => put(self, key, value)),
  putIfAbsent: (self, key: unknown, value: unknown) => get(self, key) ?? put(self, key, value),
  replace(self, key: unknown, value: unknown, ...more: unknown[]) {
    noMore(more, "Map.replace()");
    return self.has(key) ? put(self, key, value) : null;
  },
  remove(self, key: unknown, ...value: unknown[]) {
    if (value.length > 0) return new MapView(self, "entry").delete(new Entry(key, value[0]));
    const old = get(self, key);
    changing(self).delete(key);
    return old;
  },
  clear: (self) => changing(self).clear(),
  computeIfAbsent: (self, key: unknown, make: Lambda) =>
    get(self, key) ?? compute(self, key, () => make(key)),
  computeIfPresent: (self, key: unknown, make: Lambda) =>
    get(self, key) === null ? null : compute(self, key, () => make(key, get(self, key))),
  compute: (self, key: unknown, make: Lambda) =>
    compute(self, key, () => make(key, get(self, key))),
  merge: (self, key: unknown, value: unknown, join: Lambda) =>
    compute(self, key, () => {
      withoutNulls([value]);
      return get(self, key) === null ? value : join(get(self, key), value);
    }),
  replaceAll: (self, change: Lambda) =>
    self.forEach((value, key) => put(self, key, atOnce(change(key, value), "replaceAll()"))),
  forEach: (self, action: Lambda) =>
    perform(
      forEach(entries(self), (entry) =>
        action((entry as Entry).getKey(), (entry as Entry).getValue()),
      ),
    ),
  keySet: (self) => new MapView(self, "key"),
  values: (self) => new MapView(self, "value"),
  entrySet: (self) => new MapView(self, "entry"),
  firstKey: (self) => end(self.keys(), 0),
  lastKey: (self) => end(self.keys(), -1),
  firstEntry: (self) => [...entries(self)].at(0),
  lastEntry: (self) => [...entries(self)].at(-1),
} satisfies Methods<AnyMap>;

export const SET_METHODS: Methods<Set<unknown>> = {
  ...COLLECTION_METHODS,
  first: (self) => end(self, 0),
  last: (self) => end(self, -1),
  getFirst: (self) => end(self, 0),
  getLast: (self) => end(self, -1),
};

/** Java shuffles the order of these at each start. Here it is the order in which they are written. */
function immutableMap(pairs: [unknown, unknown][], what = "key"): AnyMap {
  const map = new ValueMap();
  for (const [key, value] of pairs) {
    withoutNulls([key, value]);
    if (map.has(key)) throw new IllegalArgumentException(`duplicate ${what}: ${text(key)}`);
    map.set(key, value);
  }
  return refusingNull(restricted(map));
}

const immutableSet = (items: unknown[]) =>
  refusingNull(
    restricted(
      new ValueSet(
        immutableMap(
          items.map((item) => [item, true]),
          "element",
        ),
      ),
    ),
  );

const JavaMap = {
  of: (...parts: unknown[]) =>
    immutableMap(
      parts.flatMap((key, i): [unknown, unknown][] => (i % 2 === 0 ? [[key, parts[i + 1]]] : [])),
    ),
  ofEntries: (...all: Entry[]) =>
    immutableMap(spread(all).map((entry) => [entry.getKey(), entry.getValue()])),
  copyOf: (other: AnyMap) => immutableMap([...other]),
  entry: (key: unknown, value: unknown) => new Entry(key, withoutNulls([key, value])[1]),
  Entry: {
    comparingByKey: (order?: Order) =>
      Comparator.comparing((entry) => (entry as Entry).getKey(), order),
    comparingByValue: (order?: Order) =>
      Comparator.comparing((entry) => (entry as Entry).getValue(), order),
  },
};

const JavaSet = {
  of: (...items: unknown[]) => immutableSet(spread(items)),
  copyOf: (items: Collection) => immutableSet([...setOver(new ValueMap(), items)]),
};

export { JavaMap as Map, JavaSet as Set };

/** A constructor's argument: something to copy, a capacity, or a comparator. */
type Source<T> = T | number | Order | undefined;

function mapOver(map: AnyMap, source: Source<AnyMap>): AnyMap {
  if (source instanceof Map) MAP_METHODS.putAll(map, source);
  return map;
}

export function setOver(map: AnyMap, source: Source<Collection>): Set<unknown> {
  const set = new ValueSet(map);
  if (typeof source === "object") COLLECTION_METHODS.addAll(set, source);
  return set;
}

function table(source: Source<AnyMap | Collection>, least = 1): AnyMap {
  if (typeof source !== "object") return new HashTable(source as number | undefined);
  const size = source instanceof Map ? source.size : sizeOf(source);
  return new HashTable(size === 0 ? 16 : Math.max(Math.ceil(size / 0.75), least));
}

function concurrentCapacity(source: Source<AnyMap>): number {
  if (source instanceof Map) return Math.max(16, source.size + (source.size >>> 1) + 1);
  return typeof source === "number" ? Math.floor(1 + source / 0.75) : 16;
}

const tree = (source: unknown): AnyMap =>
  new SortedMap(orderOf(typeof source === "function" ? (source as Order) : null));

export const HashMap = { [NEW]: (source: Source<AnyMap>) => mapOver(table(source), source) };
export const TreeMap = { [NEW]: (source: Source<AnyMap>) => mapOver(tree(source), source) };
export const EnumMap = { [NEW]: (source: Source<AnyMap>) => mapOver(tree(null), source) };
export const LinkedHashMap = {
  [NEW](source: Source<AnyMap>, _loadFactor?: unknown, ...more: unknown[]) {
    noMore(more, "new LinkedHashMap()");
    return mapOver(new ValueMap(), source);
  },
};
export const ConcurrentHashMap = {
  [NEW]: (source: Source<AnyMap>) =>
    mapOver(refusingNull(new ConcurrentTable(concurrentCapacity(source))), source),
  newKeySet: () => refusingNull(concurrent(new ValueSet(new ConcurrentTable()))),
};
export const HashSet = {
  [NEW]: (source: Source<Collection>) => setOver(table(source, 16), source),
};
export const TreeSet = { [NEW]: (source: Source<Collection>) => setOver(tree(source), source) };
export const LinkedHashSet = {
  [NEW]: (source: Source<Collection>) => setOver(new ValueMap(), source),
};
