import { BoxedDouble } from "../../../jdk/boxed.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import type { Driver } from "./pools.ts";

/** An entity's values, by the names of its fields. */
export type Row = Readonly<Record<string, unknown>>;

/** How the entities of one type become rows, and back. */
export interface Mapping<T> {
  driver: Driver;
  typeName: string;
  table: string;
  fields: string[];
  idField: string;
  hasTextId: boolean;
  /** A JPA entity without `@GeneratedValue` is given its id by the program. */
  hasOwnId?: boolean;
  rowOf(entity: T): Row;
  entityOf(row: Row): T;
  /** The entity with its new id: a copy of a record, or else the same object. */
  withId(entity: T, id: unknown): T;
}

/** A value as the database compares it. */
export function plain(value: unknown): unknown {
  if (value instanceof BoxedDouble) return value.value;
  return (value as { constantName?: string } | null)?.constantName ?? value ?? null;
}

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase();
}

export function requireField(mapping: Mapping<unknown>, name: string): string {
  if (mapping.fields.includes(name)) return name;
  throw new UsageError(`No property '${name}' found for type '${mapping.typeName}'`);
}
