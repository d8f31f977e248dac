import { equals } from "../../../jdk/equality.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import { ObjectOptimisticLockingFailureException } from "../exceptions.ts";
import { type Mapping, plain, type Row } from "./mapping.ts";
import { type Changes, keyOf, type Table, tableNamed } from "./table.ts";
import type { Transaction } from "./transaction.ts";

const OBJECT_ID_LENGTH = 24;

/** One statement's view of a table: what is committed, and what its own transaction has written. */
export class Session<T> {
  readonly #table: Table;
  readonly #changes?: Changes;

  constructor(
    private readonly mapping: Mapping<T>,
    private readonly transaction?: Transaction,
  ) {
    this.#table = tableNamed(mapping.table);
    this.#changes = transaction?.changesTo(this.#table);
  }

  rows(): Row[] {
    return this.#table.rows(this.#changes);
  }

  row(id: unknown): Row | undefined {
    return this.#table.row(keyOf(id), this.#changes);
  }

  /** A row as an entity. */
  load(row: Row): T {
    return this.#managed(this.mapping.entityOf(row));
  }

  /** Inserts an entity that has no id. One that has an id updates its row, if there is one. */
  save(entity: T): { saved: T; result: string } {
    const { mapping } = this;
    const id = plain(mapping.rowOf(entity)[mapping.idField]);
    if (id === null && mapping.hasOwnId) {
      throw new UsageError(
        `A ${mapping.typeName} needs an id before it is saved, or @GeneratedValue on its @Id.`,
      );
    }
    if (id === null) {
      const newId = this.#newId();
      this.#write({ ...mapping.rowOf(entity), [mapping.idField]: newId });
      return { saved: this.#managed(mapping.withId(entity, newId)), result: "inserted" };
    }
    const exists = this.row(id) !== undefined;
    if (!exists && mapping.driver === "r2dbc") return { saved: entity, result: "no row updated" };
    if (!exists && mapping.driver === "jpa" && !mapping.hasOwnId) {
      throw new ObjectOptimisticLockingFailureException(
        `Row was already updated or deleted by another transaction for entity [${mapping.typeName} with id '${id}']`,
      );
    }
    this.#write(mapping.rowOf(entity));
    return { saved: this.#managed(entity), result: exists ? "updated" : "inserted" };
  }

  /** Puts in a row that was there before the program began. */
  seed(entity: T): void {
    const row = this.mapping.rowOf(entity);
    const id = plain(row[this.mapping.idField]) ?? this.#newId();
    this.#table.skipTo(id);
    this.#write({ ...row, [this.mapping.idField]: id });
  }

  remove(row: Row): void {
    this.#put(keyOf(row[this.mapping.idField]), null);
  }

  #write(row: Row): void {
    const id = keyOf(row[this.mapping.idField]);
    this.#table.check(id, row, this.#changes);
    this.#put(id, row);
  }

  #put(id: string, row: Row | null): void {
    if (this.#changes) this.#table.stage(id, row, this.#changes);
    else this.#table.commit(id, row);
  }

  #newId(): number | string {
    const id = this.#table.nextId();
    return this.mapping.hasTextId ? id.toString(16).padStart(OBJECT_ID_LENGTH, "0") : id;
  }

  /** In a transaction, JPA writes an entity that was changed even if nobody saves it. */
  #managed(entity: T): T {
    const { mapping, transaction } = this;
    if (mapping.driver !== "jpa" || !transaction) return entity;
    const loaded = mapping.rowOf(entity);
    const id = loaded[mapping.idField];
    transaction.beforeCommit.set(`${mapping.table} ${keyOf(id)}`, () => {
      const row = mapping.rowOf(entity);
      if (this.row(id) && !equals(row, loaded)) this.#write(row);
    });
    return entity;
  }
}
