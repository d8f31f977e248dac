import { Throwable } from "../../../jdk/exceptions.ts";
import type { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import type { TransactionRecord } from "../../../trace/data.ts";
import { UnexpectedRollbackException } from "../exceptions.ts";
import { Connections, type Loan } from "./connections.ts";
import { dataTrace } from "./operation-log.ts";
import { attempt } from "./reactive-call.ts";
import type { Changes, Table } from "./table.ts";

/** What begins a transaction, and what it does about an error. */
export interface TransactionRules {
  name: string;
  line?: number;
  rollsBackOn(error: Throwable): boolean;
}

/** Writes that nobody else sees until they are committed, on one connection. */
export class Transaction {
  /** Set when a part of a blocking one has failed, whether or not the program handled the error. */
  isRollbackOnly = false;
  /** Its statements take turns on its one connection. */
  readonly connection = new Connections(1, () => this.#loop);
  /** Run just before the commit. JPA writes the entities that were changed then. */
  readonly beforeCommit = new Map<string, () => void>();

  readonly #record: TransactionRecord;
  readonly #changes = new Map<Table, Changes>();
  #loop!: SimulatedThread;
  #loan?: Loan;

  constructor(private readonly rules: TransactionRules) {
    const { name, line } = rules;
    const { clock, serving } = world();
    const { transactions } = dataTrace();
    const id = transactions.length;
    this.#record = { id, name, line, start: clock.now, ending: "pending", serving };
    transactions.push(this.#record);
  }

  get id(): number {
    return this.#record.id;
  }

  get ending(): TransactionRecord["ending"] {
    return this.#record.ending;
  }

  get isOver(): boolean {
    return this.#record.ending !== "pending";
  }

  /** Takes a connection from the pool, and keeps it until the end. */
  begin(pool: Connections, onBegun: (loop: SimulatedThread) => void): void {
    this.#loan = pool.borrow((loop) => {
      this.#loop = loop;
      this.#record.begunAt = world().clock.now;
      onBegun(loop);
    });
  }

  changesTo(table: Table): Changes {
    if (!this.#changes.has(table)) this.#changes.set(table, new Map());
    return this.#changes.get(table)!;
  }

  /**
   * Commits, unless the rules say that the work's error rolls it back.
   * @returns The error to pass on: why it could not commit, or else the work's own.
   */
  finish(error?: Throwable): Throwable | undefined {
    this.#record.error = error?.name;
    if (!error || !this.rules.rollsBackOn(error)) return this.#commit() ?? error;
    this.rollBack();
    return error;
  }

  #commit(): Throwable | undefined {
    const failure = attempt(() => this.#prepare());
    if (failure instanceof Throwable) {
      this.#record.error = failure.name;
      this.rollBack();
      return failure;
    }
    for (const [table, changes] of this.#changes) {
      for (const [id, row] of changes) table.commit(id, row);
    }
    this.#end("committed");
    return undefined;
  }

  rollBack(): void {
    this.#end("rolled back");
  }

  /** There are no locks, so a clash with another transaction shows only now. */
  #prepare(): void {
    if (this.isRollbackOnly) {
      const message = "Transaction rolled back because it has been marked as rollback-only";
      throw new UnexpectedRollbackException(message);
    }
    for (const action of this.beforeCommit.values()) action();
    for (const [table, changes] of this.#changes) {
      for (const [id, row] of changes) if (row) table.check(id, row, changes);
    }
  }

  #end(ending: "committed" | "rolled back"): void {
    if (this.isOver) return;
    Object.assign(this.#record, { ending, end: world().clock.now });
    this.#loan?.release();
  }
}
