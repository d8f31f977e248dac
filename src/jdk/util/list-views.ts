/* Lists that have no elements of their own, and show those of another list or of an array. */
import type { JavaArray } from "../lang/arrays.ts";
import { ConcurrentModificationException } from "../lang/exceptions.ts";
import { type Restriction, restricted } from "./collections.ts";
import { versionOf } from "./modification.ts";

type List = unknown[];

const isIndex = (key: string | symbol): boolean => typeof key === "string" && /^\d+$/.test(key);

/** @param placeOf The index in `source` for one in the view. */
function view(
  source: List,
  restriction: Restriction,
  size: () => number,
  placeOf: (index: number) => number,
): List {
  const holds = (key: string | symbol): boolean => isIndex(key) && Number(key) < size();
  return new Proxy(restricted<List>([], restriction), {
    has: (empty, key) => holds(key) || key in empty,
    get(empty, key) {
      if (key === "length") return size();
      return holds(key) ? source[placeOf(Number(key))] : Reflect.get(empty, key);
    },
    set(_, key, value) {
      if (holds(key)) source[placeOf(Number(key))] = value;
      return true;
    },
  });
}

export function listOver(array: JavaArray): List {
  return view(
    array,
    "fixed-size",
    () => array.length,
    (index) => index,
  );
}

export function reversedView(list: List): List {
  return view(
    list,
    "sublist",
    () => list.length,
    (index) => list.length - 1 - index,
  );
}

export function subListView(list: List, from: number, end: number): List {
  const version = versionOf(list);
  const size = (): number => {
    if (versionOf(list) !== version) throw new ConcurrentModificationException();
    return end - from;
  };
  return view(list, "sublist", size, (index) => from + index);
}
