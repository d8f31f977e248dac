import { compare, equals } from "../../../jdk/equality.ts";
import { PageRequest, Sort, type SortOrder } from "../paging.ts";
import { type Mapping, plain, requireField, type Row } from "../store/mapping.ts";

/** Which rows a repository's method is about, and what it does with them. */
export interface Query {
  action: "find" | "count" | "exists" | "delete";
  /** A row fits if it meets all the conditions of any one list. */
  where: Condition[][];
  orders: readonly SortOrder[];
  limit?: number;
}

export interface Condition {
  field: string;
  test: Test;
  ignoresCase?: boolean;
  /** Picks what the field is compared with from the call's arguments. */
  operands(args: unknown[]): unknown[];
}

type Test = (value: unknown, ...operands: unknown[]) => boolean;

/** As in SQL, nothing is true of a null. */
function known(test: Test): Test {
  return (...values) => !values.includes(null) && test(...values);
}

function textual(test: (value: string, operand: string) => boolean): Test {
  return known((value, operand) => test(String(value), String(operand)));
}

function isLike(value: string, pattern: string): boolean {
  const literal = pattern.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replaceAll("%", ".*").replaceAll("_", ".")}$`, "s").test(value);
}

function isIn(value: unknown, list: unknown): boolean {
  return [...(list as Iterable<unknown>)].some((item) => equals(value, plain(item)));
}

/** By Spring Data's keywords. */
export const TESTS = {
  Equals: known(equals),
  Not: known((value, other) => !equals(value, other)),
  GreaterThan: known((value, other) => compare(value, other) > 0),
  GreaterThanEqual: known((value, other) => compare(value, other) >= 0),
  LessThan: known((value, other) => compare(value, other) < 0),
  LessThanEqual: known((value, other) => compare(value, other) <= 0),
  Between: known((value, from, to) => compare(value, from) >= 0 && compare(value, to) <= 0),
  In: known(isIn),
  NotIn: known((value, list) => !isIn(value, list)),
  Like: textual(isLike),
  NotLike: textual((value, pattern) => !isLike(value, pattern)),
  Containing: textual((value, part) => value.includes(part)),
  NotContaining: textual((value, part) => !value.includes(part)),
  StartingWith: textual((value, start) => value.startsWith(start)),
  EndingWith: textual((value, end) => value.endsWith(end)),
  Null: (value) => value === null,
  NotNull: (value) => value !== null,
  True: (value) => value === true,
  False: (value) => value === false,
} satisfies Record<string, Test>;

export const EVERYTHING: Query = { action: "find", where: [[]], orders: [] };

/** The rows that fit, in order. A `Sort` or a `PageRequest` among the arguments counts too. */
export function select(rows: Row[], query: Query, args: unknown[], mapping: Mapping<unknown>) {
  const page = args.find((arg) => arg instanceof PageRequest);
  const sort = args.find((arg) => arg instanceof Sort) ?? page?.getSort();
  const orders = [...query.orders, ...(sort?.orders ?? [])];
  for (const { property } of orders) requireField(mapping, property);
  const fitting = rows
    .filter((row) => query.where.some((all) => all.every((each) => meets(row, each, args))))
    .sort((a, b) => orders.reduce((result, order) => result || inOrder(a, b, order), 0))
    .slice(0, query.limit);
  const from = page?.getOffset() ?? 0;
  const to = from + (page?.getPageSize() ?? Infinity);
  return { rows: fitting.slice(from, to), total: fitting.length };
}

function meets(row: Row, { field, test, ignoresCase, operands }: Condition, args: unknown[]) {
  const [value, ...others] = [row[field], ...operands(args)].map((each) =>
    ignoresCase && typeof each === "string" ? each.toUpperCase() : plain(each),
  );
  return test(value, ...others);
}

/** Nulls come first, as in H2 and MongoDB. */
function inOrder(a: Row, b: Row, { property, direction }: SortOrder): number {
  const [left, right] = [plain(a[property]), plain(b[property])];
  const hasNull = left === null || right === null;
  const result = hasNull ? Number(left !== null) - Number(right !== null) : compare(left, right);
  return direction === "ASC" ? result : -result;
}
