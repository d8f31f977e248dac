/* How a TypeScript program gets a repository. In Java it declares an interface. */
import type { Duration } from "../../jdk/duration.ts";
import type { Optional } from "../../jdk/optional.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Fields, RecordOf, RecordType } from "../../jdk/record.ts";
import type { Flux } from "../../reactor/flux.ts";
import type { Mono } from "../../reactor/mono.ts";
import { CrudRepository } from "./blocking-repository.ts";
import { PageRequest, Sort } from "./paging.ts";
import { derivedQuery, isDerived } from "./query/derived.ts";
import type { QueryMethod, Shape } from "./query/statements.ts";
import { ReactiveCrudRepository } from "./reactive-repository.ts";
import { type Mapping, requireField, type Row, snakeCase } from "./store/mapping.ts";
import { type Driver, poolOf } from "./store/pools.ts";
import { Session } from "./store/session.ts";
import { tableNamed } from "./store/table.ts";

export interface RepositoryOptions<T> {
  /** The rows that are there from the start. One without an id is given the next. */
  rows?: Partial<T>[];
  /** Fields in which no two rows may agree. A list of fields is one key. */
  unique?: (keyof T | (keyof T)[])[];
  /** How long each statement takes. The default is 20 ms. */
  latency?: Duration;
  /** The number of connections, which all repositories of this kind share. The default is 10. */
  poolSize?: number;
}

/** Queries that are spelled out by their names, such as `findByGenreOrderByStarsDesc`. */
interface Finders<Many, One, Count, Truth> {
  /** All that fit. The last argument may be a `Sort` or a `PageRequest`. */
  [name: `find${"" | "All" | `Top${number}`}By${string}`]: (...values: unknown[]) => Many;
  /** At most one. `findOneBy` fails if several fit. */
  [name: `find${"One" | "First"}By${string}`]: (...values: unknown[]) => One;
  /** How many fit, or were deleted. */
  [name: `${"count" | "delete"}By${string}`]: (...values: unknown[]) => Count;
  /** Whether any fits. */
  [name: `existsBy${string}`]: (...values: unknown[]) => Truth;
}

type IdOf<T> = T extends { id: infer Id } ? Id : never;

export type ReactiveRepository<T> = ReactiveCrudRepository<T, IdOf<T>> &
  Finders<Flux<T>, Mono<T>, Mono<number>, Mono<boolean>>;

export type BlockingRepository<T> = CrudRepository<T, IdOf<T>> &
  Finders<Promise<T[]>, Promise<Optional<T>>, Promise<number>, Promise<boolean>>;

/**
 * A table of records that is read and written without blocking, as with R2DBC. The record needs a
 * field named `id`. Besides its own methods, it answers queries such as `findByGenre("drama")`.
 * @example
 * const Film = record("Film", { id: Number, title: String, genre: String });
 * const films = reactiveRepository(Film, { rows: [{ title: "Silent Orbit", genre: "drama" }] });
 * films.findByGenre("drama").subscribe(console.log);
 */
export function reactiveRepository<F extends Fields>(
  type: RecordType<F>,
  options: RepositoryOptions<RecordOf<F>> = {},
): ReactiveRepository<RecordOf<F>> {
  const mapping = prepared(type, "r2dbc", options);
  const repository = new ReactiveCrudRepository(mapping, options.latency?.toMillis());
  return withFinders(repository, mapping, (method, args) => repository.query(method, args));
}

/**
 * A table of records whose calls hold their thread, as with JPA: write `await` before each. The
 * record needs a field named `id`.
 * @example
 * const Film = record("Film", { id: Number, title: String });
 * const films = blockingRepository(Film, { rows: [{ title: "Silent Orbit" }] });
 * console.log(await films.findAll());
 */
export function blockingRepository<F extends Fields>(
  type: RecordType<F>,
  options: RepositoryOptions<RecordOf<F>> = {},
): BlockingRepository<RecordOf<F>> {
  const mapping = prepared(type, "jpa", options);
  const repository = new CrudRepository(mapping, options.latency?.toMillis());
  return withFinders(repository, mapping, (method, args) =>
    repository.query(method, args, method.shape === "one"),
  );
}

function prepared<F extends Fields>(
  type: RecordType<F>,
  driver: Driver,
  { rows = [], unique = [], poolSize }: RepositoryOptions<RecordOf<F>>,
): Mapping<RecordOf<F>> {
  if (!type?.fields?.id) {
    throw new UsageError(
      'A repository needs a record with a field named id, such as record("Film", { id: Number, title: String }).',
    );
  }
  if (poolSize !== undefined && !(poolSize >= 1)) {
    throw new UsageError("A repository's poolSize must be at least 1.");
  }
  const fields = Object.keys(type.fields);
  const mapping: Mapping<RecordOf<F>> = {
    driver,
    fields,
    typeName: type.name,
    table: snakeCase(type.name),
    idField: "id",
    hasTextId: type.fields.id === String,
    rowOf: (entity) => Object.fromEntries(fields.map((name) => [name, entity[name] ?? null])),
    entityOf: (row: Row) => new type({ ...row }),
    withId: (entity, id) => new type({ ...entity, id }),
  };
  const table = Object.assign(tableNamed(mapping.table), { driver });
  for (const key of unique) {
    table.uniqueKeys.push([key].flat().map((name) => requireField(mapping, String(name))));
  }
  if (poolSize) poolOf(driver).size = poolSize;
  for (const row of rows) new Session(mapping).seed(row as RecordOf<F>);
  return mapping;
}

function withFinders<R>(
  repository: object,
  mapping: Mapping<unknown>,
  ask: (method: QueryMethod, args: unknown[]) => unknown,
): R {
  const finder = (name: string) => {
    return (...args: unknown[]): unknown => {
      const values = args.filter((arg) => !(arg instanceof Sort || arg instanceof PageRequest));
      const query = derivedQuery(name, values.length, mapping);
      const many: Shape = query.action === "find" ? "many" : "count";
      return ask({ name, query, shape: /^find(One|First)By/.test(name) ? "one" : many }, args);
    };
  };
  return new Proxy(repository, {
    get(_, name) {
      const own: unknown = Reflect.get(repository, name);
      if (typeof own === "function") return own.bind(repository);
      return typeof name === "string" && isDerived(name) ? finder(name) : own;
    },
  }) as R;
}
