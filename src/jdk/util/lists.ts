import { compare, equals, orderedHash } from "../equality.ts";
import {
  IllegalArgumentException,
  IndexOutOfBoundsException,
  NoSuchElementException,
  NullPointerException,
} from "../exceptions.ts";
import { to } from "../lang/arithmetic.ts";
import {
  arrayOf,
  defaultOf,
  isObjectArray,
  JavaArray,
  outOfBounds,
  spread,
} from "../lang/arrays.ts";
import { ArrayIndexOutOfBoundsException } from "../lang/exceptions.ts";
import { atOnce, type Methods, NEW, noMore } from "../lang/methods.ts";
import { text } from "../lang/text.ts";
import {
  add,
  allowedIn,
  changing,
  type Collection,
  COLLECTION_METHODS,
  concurrent,
  refusingNull,
  restricted,
  restrictionOf,
} from "./collections.ts";
import { type Lambda, type Order, orderOf } from "./functions.ts";
import { listOver, reversedView, subListView } from "./list-views.ts";
import { noteAddition } from "./modification.ts";
import { numbers } from "./number-stream.ts";
import { Stream } from "./stream.ts";

type List = unknown[];

function checked(list: List, index: number): number {
  const { length } = list;
  if (index >= 0 && index < length) return index;
  const restriction = restrictionOf(list);
  if (restriction === "read-only" && (length === 1 || length === 2)) {
    throw new IndexOutOfBoundsException(`Index: ${index} Size: ${length}`);
  }
  const isOverArray = restriction === "read-only" || restriction === "fixed-size";
  throw new (isOverArray ? ArrayIndexOutOfBoundsException : IndexOutOfBoundsException)(
    outOfBounds(index, length),
  );
}

function insert(list: List, index: number, values: List): boolean {
  if (index < 0 || index > changing(list).length)
    throw new IndexOutOfBoundsException(`Index: ${index}, Size: ${list.length}`);
  list.splice(index, 0, ...values);
  noteAddition(list);
  return values.length > 0;
}

function filled(list: List): List {
  if (list.length === 0) throw new NoSuchElementException();
  return list;
}

export function sort(list: List, order?: Order): void {
  changing(list, true).sort(orderOf(order));
}

function matching(list: List, value: unknown): (item: unknown) => boolean {
  allowedIn(list, value);
  return (item) => equals(value, item);
}

const getFirst = (self: List): unknown => filled(self)[0];
const removeFirst = (self: List): unknown => filled(changing(self)).shift();
const addFirst = (self: List, value: unknown): boolean =>
  insert(self, 0, [allowedIn(self, value, "added")]);
const peek = (self: List): unknown => self[0];
const poll = (self: List): unknown => changing(self).shift();

/** `remove(int)`, which only the argument's static type tells from `remove(Object)`. */
export function removeAt(self: List, index: number): unknown {
  return changing(self).splice(checked(self, index), 1)[0];
}

export const LIST_METHODS: Methods<List> = {
  ...COLLECTION_METHODS,
  get: (self, index: number) => self[checked(self, index)],
  set: (self, index: number, value: unknown) =>
    changing(self, true).splice(checked(self, index), 1, value)[0],
  add: (self, ...args: [number, unknown?]) =>
    args.length === 2 ? insert(self, args[0], [args[1]]) : add(self, args[0]),
  addAll: (self, first: number | Collection, second?: Collection) =>
    typeof first === "number"
      ? insert(self, first, [...second!])
      : COLLECTION_METHODS.addAll(self, first),
  remove: (self, ...args: unknown[]) =>
    args.length === 0 ? removeFirst(self) : COLLECTION_METHODS.remove(self, args[0]),
  indexOf: (self, value: unknown) => self.findIndex(matching(self, value)),
  lastIndexOf: (self, value: unknown) => self.findLastIndex(matching(self, value)),
  subList(self, from: number, end: number) {
    if (from < 0 || end > self.length)
      throw new IndexOutOfBoundsException(from < 0 ? `fromIndex = ${from}` : `toIndex = ${end}`);
    if (from > end) throw new IllegalArgumentException(`fromIndex(${from}) > toIndex(${end})`);
    return subListView(self, from, end);
  },
  replaceAll: (self, change: Lambda) =>
    changing(self, true).forEach((item, i) => (self[i] = atOnce(change(item), "replaceAll()"))),
  reversed: reversedView,
  sort,
  getFirst,
  getLast: (self) => filled(self).at(-1),
  removeFirst,
  removeLast: (self) => filled(changing(self)).pop(),
  addFirst,
  addLast: add,
  element: getFirst,
  offer: add,
  offerFirst: addFirst,
  offerLast: add,
  push: addFirst,
  pop: removeFirst,
  peek,
  peekFirst: peek,
  peekLast: (self) => self.at(-1),
  poll,
  pollFirst: poll,
  pollLast: (self) => changing(self).pop(),
};

export const ARRAY_METHODS: Methods<JavaArray> = { clone: (self) => arrayOf(self.element, self) };

export function withoutNulls<T>(items: T[]): T[] {
  if (items.includes(null as T)) throw new NullPointerException();
  return items;
}

const immutableList = (items: List): List => refusingNull(restricted(withoutNulls(items)));

export const List = {
  of: (...items: List) => immutableList(spread(items)),
  copyOf: (items: Collection) => immutableList([...items]),
};

/** A number is a capacity. */
const newList = (source: Collection | number = 0): List =>
  typeof source === "number" ? [] : [...source];

export const ArrayList = { [NEW]: newList };
export const CopyOnWriteArrayList = { [NEW]: (source?: Collection) => concurrent(newList(source)) };
export const ArrayDeque = {
  [NEW]: (source?: Collection) => refusingNull(newList(source), "added"),
};
export const ConcurrentLinkedQueue = {
  [NEW]: (source?: Collection) => concurrent(ArrayDeque[NEW](source)),
};

function deepText(value: unknown): string {
  return value instanceof JavaArray ? `[${value.map(deepText).join(", ")}]` : text(value);
}

function copyOfRange(array: JavaArray, from: number, end: number): JavaArray {
  const at = (_: unknown, i: number): unknown => array[from + i] ?? defaultOf(array.element);
  return arrayOf(array.element, Array.from({ length: end - from }, at));
}

export const Arrays = {
  asList: (...items: List) =>
    items.length === 1 && isObjectArray(items[0])
      ? listOver(items[0])
      : restricted(items, "fixed-size"),
  stream(array: JavaArray, from?: number, end?: number) {
    const { element } = array;
    const items = array.slice(from, end);
    return element === "int" || element === "long" || element === "double"
      ? numbers(element, items)
      : Stream.over(items);
  },
  toString: (array: JavaArray | null) => text(array && [...array]),
  deepToString: deepText,
  equals: (a: JavaArray | null, b: JavaArray | null) => equals(a && [...a], b && [...b]),
  hashCode: (array: JavaArray) => orderedHash(array, 1),
  sort(array: JavaArray, order?: Order, ...more: unknown[]) {
    noMore(more, "Arrays.sort()");
    array.sort(order ? orderOf(order) : compare);
  },
  fill(array: JavaArray, value: unknown, ...more: unknown[]) {
    noMore(more, "Arrays.fill()");
    array.fill(array.element === "double" ? to.double(value) : value);
  },
  copyOf: (array: JavaArray, length: number) => copyOfRange(array, 0, length),
  copyOfRange,
};
