/* What each of a repository's methods does, whether it is reactive or blocks. */
import { IllegalArgumentException } from "../../../jdk/exceptions.ts";
import { stringOf } from "../../../jdk/format.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import { isPublisher } from "../../../reactor/core/publisher.ts";
import { IncorrectResultSizeDataAccessException } from "../exceptions.ts";
import { PageImpl, PageRequest } from "../paging.ts";
import type { Mapping, Row } from "../store/mapping.ts";
import type { Answer } from "../store/operation-log.ts";
import type { Session } from "../store/session.ts";
import { type Query, select } from "./query.ts";

/** One trip to the database. */
export interface Statement<T, R> {
  name: string;
  detail: string;
  /** Whether JPA makes it transactional, as it does all but query methods. Its failure then dooms the transaction. */
  isBuiltIn: boolean;
  run(session: Session<T>): Answer<R>;
}

/** What a query method is declared to give. */
export type Shape = "one" | "many" | "page" | "nothing" | "count" | "truth";

const LONGEST_DETAIL = 80;

function detailOf(args: readonly unknown[]): string {
  return args.map((arg) => stringOf(arg, LONGEST_DETAIL)).join(", ");
}

export function required<V>(value: V, name: string): V {
  if (isPublisher(value))
    throw notSimulated("A Mono or a Flux as this argument, rather than its value,");
  if (value !== null && value !== undefined) return value;
  throw new IllegalArgumentException(`${name} must not be null`);
}

function builtIn<T, R>(name: string, args: unknown[], run: Statement<T, R>["run"]) {
  return { name, detail: detailOf(args), isBuiltIn: true, run };
}

function rowCount(count: number): string {
  return count === 1 ? "1 row" : `${count || "no"} rows`;
}

function found<T>(session: Session<T>, rows: Row[]): Answer<T> {
  return { values: rows.map((row) => session.load(row)), result: rowCount(rows.length) };
}

function scalar<R>(value: R): Answer<R> {
  return { values: [value], result: String(value) };
}

function removed<T>(session: Session<T>, rows: Row[]): Answer<never> {
  for (const row of rows) session.remove(row);
  return { values: [], result: `${rowCount(rows.length)} deleted` };
}

function rowsWith<T>(session: Session<T>, ids: unknown[]): Row[] {
  return [...new Set(ids)].map((id) => session.row(id)).filter((row) => row !== undefined);
}

export function save<T>(entity: T): Statement<T, T> {
  return builtIn("save", [required(entity, "Object to save")], (session) => {
    const { saved, result } = session.save(entity);
    return { values: [saved], result };
  });
}

export function findByIds<T>(name: string, ids: unknown[]): Statement<T, T> {
  return builtIn(name, ids, (session) => found(session, rowsWith(session, ids)));
}

export function existsById<T>(id: unknown): Statement<T, boolean> {
  return builtIn("existsById", [required(id, "Id")], (session) =>
    scalar(session.row(id) !== undefined),
  );
}

export function count<T>(): Statement<T, number> {
  return builtIn("count", [], (session) => scalar(session.rows().length));
}

/** Without `ids`, it deletes every row. */
export function deleteByIds<T>(name: string, ids?: unknown[]): Statement<T, never> {
  return builtIn(name, ids ?? [], (session) =>
    removed(session, ids ? rowsWith(session, ids) : session.rows()),
  );
}

export interface QueryMethod {
  name: string;
  query: Query;
  shape: Shape;
}

export function queried<T>(
  { name, query, shape }: QueryMethod,
  args: unknown[],
  mapping: Mapping<T>,
): Statement<T, unknown> {
  const run = (session: Session<T>): Answer<unknown> => {
    const { rows, total } = select(session.rows(), query, args, mapping);
    if (query.action === "count") return scalar(total);
    if (query.action === "exists") return scalar(total > 0);
    if (shape === "one" && rows.length > 1) {
      const message = `Query did not return a unique result: ${rows.length} results were returned`;
      throw new IncorrectResultSizeDataAccessException(message);
    }
    const answer = found(session, rows);
    if (query.action === "delete") {
      const summaries: Partial<Record<Shape, unknown[]>> = {
        nothing: [],
        count: [rows.length],
        truth: [rows.length > 0],
      };
      return { ...removed(session, rows), values: summaries[shape] ?? answer.values };
    }
    if (shape !== "page") return answer;
    const request = args.find((arg) => arg instanceof PageRequest)!;
    return { ...answer, values: [new PageImpl(answer.values, request, total)] };
  };
  return { name, detail: detailOf(args), isBuiltIn: name === "findAll", run };
}
