import { stringOf } from "../../../jdk/format.ts";
import { world } from "../../../simulation/world.ts";
import type { StoredRow } from "../../../trace/data.ts";
import { DataIntegrityViolationException, DuplicateKeyException } from "../exceptions.ts";
import { plain, type Row } from "./mapping.ts";
import { dataTrace } from "./operation-log.ts";
import type { Driver } from "./pools.ts";

/** Writes that are not committed yet, by id. Null is a deleted row. */
export type Changes = Map<string, Row | null>;

const NO_CHANGES: Changes = new Map();

const createTables = (): Map<string, Table> => new Map();

export function tableNamed(name: string): Table {
  const tables = world().local(createTables);
  if (!tables.has(name)) tables.set(name, new Table(name));
  return tables.get(name)!;
}

export function keyOf(id: unknown): string {
  return stringOf(plain(id));
}

/** A table's committed rows, in the order that they came, and its rules. */
export class Table {
  /** Names a row's field for a column of the schema. */
  fieldFor: (column: string) => string = (column) => column;
  driver: Driver = "r2dbc";
  readonly uniqueKeys: string[][] = [];
  readonly requiredColumns: string[] = [];

  #lastId = 0;
  readonly #rows = new Map<string, Row>();
  /** The id of the row that has each value of each unique key. */
  readonly #owners = new Map<string, string>();
  /** The same for each transaction. That row may have been changed again since. */
  readonly #writers = new WeakMap<Changes, Map<string, string>>();
  readonly #traced = new Map<string, StoredRow>();
  readonly #tracedRows: StoredRow[];

  constructor(readonly name: string) {
    this.#tracedRows = dataTrace().tables[name] = [];
  }

  /** As with a sequence, an id is used up even if its row is never committed. */
  nextId(): number {
    return ++this.#lastId;
  }

  /** Keeps the generated ids clear of one that was given. */
  skipTo(id: unknown): void {
    if (typeof id === "number") this.#lastId = Math.max(this.#lastId, id);
  }

  row(id: string, changes = NO_CHANGES): Row | undefined {
    return (changes.has(id) ? changes.get(id) : this.#rows.get(id)) ?? undefined;
  }

  rows(changes = NO_CHANGES): Row[] {
    const rows = changes.size === 0 ? this.#rows : new Map([...this.#rows, ...changes]);
    return [...rows.values()].filter((row) => row !== null);
  }

  /** Throws if a row would break a rule, beside the committed rows and these changes. */
  check(id: string, row: Row, changes = NO_CHANGES): void {
    const missing = this.requiredColumns.find((name) => plain(row[this.fieldFor(name)]) === null);
    if (missing) {
      throw new DataIntegrityViolationException(`NULL not allowed for ${this.name}(${missing})`);
    }
    for (const value of this.#uniqueValues(row)) {
      const owner = this.#owners.get(value);
      const isCommitted = owner !== undefined && owner !== id && !changes.has(owner);
      const writer = this.#writers.get(changes)?.get(value) ?? id;
      const isPending = writer !== id && this.#uniqueValues(changes.get(writer)).includes(value);
      if (!isCommitted && !isPending) continue;
      const type = this.driver === "jpa" ? DataIntegrityViolationException : DuplicateKeyException;
      throw new type(`Unique index violation: ${this.name}${value} exists already`);
    }
  }

  /** Writes a row, or deletes it, for one transaction's eyes only. */
  stage(id: string, row: Row | null, changes: Changes): void {
    if (!this.#writers.has(changes)) this.#writers.set(changes, new Map());
    for (const value of this.#uniqueValues(row)) this.#writers.get(changes)!.set(value, id);
    changes.set(id, row);
  }

  commit(id: string, row: Row | null): void {
    for (const value of this.#uniqueValues(this.#rows.get(id))) {
      if (this.#owners.get(value) === id) this.#owners.delete(value);
    }
    for (const value of this.#uniqueValues(row)) this.#owners.set(value, id);
    if (row) this.#rows.set(id, row);
    else this.#rows.delete(id);
    this.#trace(id, row);
  }

  #trace(id: string, row: Row | null): void {
    const traced = this.#traced.get(id);
    if (traced && row) Object.assign(traced, stored(row));
    else if (row) {
      this.#traced.set(id, stored(row));
      this.#tracedRows.push(this.#traced.get(id)!);
    } else if (traced) {
      this.#traced.delete(id);
      this.#tracedRows.splice(this.#tracedRows.indexOf(traced), 1);
    }
  }

  /** In SQL, nulls never collide. */
  #uniqueValues(row: Row | null | undefined): string[] {
    if (!row) return [];
    return this.uniqueKeys.flatMap((columns) => {
      const values = columns.map((column) => plain(row[this.fieldFor(column)]));
      if (values.includes(null) && this.driver !== "mongodb") return [];
      return `(${columns.join(", ")}) = ${stringOf(values)}`;
    });
  }
}

function stored(row: Row): StoredRow {
  const entries = Object.entries(row).map(([field, its]) => {
    const value = plain(its);
    const isScalar = value === null || ["string", "number", "boolean"].includes(typeof value);
    return [field, isScalar ? value : stringOf(value)];
  });
  return Object.fromEntries(entries);
}
