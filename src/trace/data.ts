/** What a program did with its database and its cache. Times are virtual ms. */
export interface DataTrace {
  operations: Operation[];
  transactions: TransactionRecord[];
  /** Each table's committed rows when the run ended, by the table's name and the entity's fields. */
  tables: Record<string, StoredRow[]>;
}

export type Store = "database" | "redis";

export type StoredRow = Record<string, string | number | boolean | null>;

/** One statement to the database, or one command to Redis. */
export interface Operation {
  id: number;
  store: Store;
  /** The table, or the key in Redis. */
  target: string;
  /** The method, as the program spells it: `findById`, `save`, `get`. */
  name: string;
  /** Its arguments, in short. */
  detail: string;
  /** When it was asked for. Until `sentAt` it waited for a connection. */
  start: number;
  sentAt?: number;
  /** When the answer came. Rows that nobody has requested yet keep the connection until `end`. */
  answeredAt?: number;
  end?: number;
  ending: "completed" | "cancelled" | "failed" | "pending";
  /** How many values the answer had. A cache miss has none. */
  values?: number;
  /** The answer, in short: `3 rows`, `inserted`, `hit`, `miss`. */
  result?: string;
  error?: { name: string; message: string | null };
  /** For a blocking call, the thread that it held: an index into `Trace.threads`. */
  heldThread?: number;
  /** An index into `DataTrace.transactions`. */
  transaction?: number;
  /** The time to live that it gave a key, in ms. */
  timeToLive?: number;
  /** The incoming exchange that was being answered. */
  serving?: number;
  line?: number;
}

export interface TransactionRecord {
  id: number;
  /** The `@Transactional` method, or whatever else began it. */
  name: string;
  /** When it was asked for. Until `begunAt` it waited for a connection. */
  start: number;
  begunAt?: number;
  end?: number;
  ending: "committed" | "rolled back" | "pending";
  /** The name of the error that ended its work. A rollback without one was a cancel. */
  error?: string;
  serving?: number;
  line?: number;
}

/** A change to how the database or Redis behaves. */
export interface StoreFault {
  /** Replaces the time that each operation takes, in ms. */
  latency?: number;
  /** Every operation fails, for want of a connection. */
  isDown?: boolean;
}
