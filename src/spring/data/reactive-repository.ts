import { isPublisher, type Publisher } from "../../reactor/core/publisher.ts";
import { type Stage, stage } from "../../reactor/core/stage.ts";
import { Flux } from "../../reactor/flux.ts";
import { libraryFlux, libraryMono } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import { world } from "../../simulation/world.ts";
import { DataAccessResourceFailureException } from "./exceptions.ts";
import type { Sort } from "./paging.ts";
import { EVERYTHING } from "./query/query.ts";
import * as statements from "./query/statements.ts";
import { type QueryMethod, required, type Statement } from "./query/statements.ts";
import type { Mapping } from "./store/mapping.ts";
import { isDown, latencyOf } from "./store/operation-log.ts";
import { poolOf } from "./store/pools.ts";
import { reactiveCall } from "./store/reactive-call.ts";
import { Session } from "./store/session.ts";
import { transactionIn } from "./transactions.ts";

const NO_CONNECTION = "Failed to obtain R2DBC Connection";

/**
 * A table whose methods give a Mono or a Flux, as with R2DBC or MongoDB. Nothing is sent until
 * something subscribes, and no thread waits for the answer.
 */
export class ReactiveCrudRepository<T, Id = unknown> {
  readonly #mapping: Mapping<T>;
  readonly #latency?: number;

  /** @internal */
  constructor(mapping: Mapping<T>, latency?: number) {
    this.#mapping = mapping;
    this.#latency = latency;
  }

  /** Inserts an entity that has no id, and emits it with one. With an id, it updates that row. */
  save(entity: Partial<T>): Mono<T> {
    return this.#mono(statements.save(entity as T));
  }

  /** Saves the entities one after another. Only a transaction undoes those before a failure. */
  saveAll(entities: Iterable<Partial<T>> | Publisher<Partial<T>>): Flux<T> {
    const line = world().callSite();
    const save = (entity: Partial<T>): Mono<T> =>
      new Mono(this.#call(statements.save(entity as T), line));
    return libraryFlux("saveAll", () => {
      const source = isPublisher(entities)
        ? Flux.from(entities as Publisher<Partial<T>>)
        : Flux.fromIterable(required(entities, "Objects to save"));
      return source.concatMap(save);
    });
  }

  /** Emits the entity with this id. If there is none it completes empty, which is no error. */
  findById(id: Id): Mono<T> {
    return this.#mono(statements.findByIds("findById", [required(id, "Id")]));
  }

  /** Emits those of these entities that exist. */
  findAllById(ids: Iterable<Id>): Flux<T> {
    return this.#flux(statements.findByIds("findAllById", [...required(ids, "Ids")]));
  }

  /** Emits every entity, as fast as they are requested. It keeps a connection until the last. */
  findAll(sort?: Sort): Flux<T> {
    const method = { name: "findAll", query: EVERYTHING, shape: "many" } as const;
    return this.query(method, sort ? [sort] : []) as Flux<T>;
  }

  /** Emits whether an entity has this id. */
  existsById(id: Id): Mono<boolean> {
    return this.#mono(statements.existsById(id));
  }

  /** Emits the number of entities. */
  count(): Mono<number> {
    return this.#mono(statements.count());
  }

  /** Deletes the entity with this id, if there is one. It completes empty either way. */
  deleteById(id: Id): Mono<void> {
    return this.#mono(statements.deleteByIds("deleteById", [required(id, "Id")]));
  }

  /** Deletes this entity. It completes empty. */
  delete(entity: T): Mono<void> {
    return this.#mono(statements.deleteByIds("delete", [this.#idOf(entity)]));
  }

  /** Deletes the entities with these ids. It completes empty. */
  deleteAllById(ids: Iterable<Id>): Mono<void> {
    return this.#mono(statements.deleteByIds("deleteAllById", [...required(ids, "Ids")]));
  }

  /** Deletes these entities or, given none, all. It completes empty. */
  deleteAll(entities?: Iterable<T>): Mono<void> {
    const ids = entities && [...required(entities, "Entities")].map((entity) => this.#idOf(entity));
    return this.#mono(statements.deleteByIds("deleteAll", ids));
  }

  /** @internal */
  query(method: QueryMethod, args: unknown[]): Publisher<unknown> {
    const statement = statements.queried(method, args, this.#mapping);
    return method.shape === "many" ? this.#flux(statement) : this.#mono(statement);
  }

  #idOf(entity: T): unknown {
    return this.#mapping.rowOf(required(entity, "Object to delete"))[this.#mapping.idField];
  }

  #mono<R>(statement: Statement<T, R>): Mono<R> {
    const call = this.#call(statement, world().callSite());
    return libraryMono(statement.name, () => new Mono(call), statement.detail || undefined);
  }

  #flux<R>(statement: Statement<T, R>): Flux<R> {
    const call = this.#call(statement, world().callSite(), true);
    return libraryFlux(statement.name, () => new Flux(call), statement.detail || undefined);
  }

  #call<R>(statement: Statement<T, R>, line: number | undefined, isMany = false): Stage<R> {
    const { name, detail } = statement;
    const { driver, table } = this.#mapping;
    return stage((out) => {
      const transaction = driver === "r2dbc" ? transactionIn(out.context) : undefined;
      const call = reactiveCall({
        description: {
          store: "database",
          target: table,
          name,
          detail,
          line,
          transaction: transaction?.id,
        },
        connections: transaction?.connection ?? poolOf(driver),
        latency: latencyOf("database", this.#latency),
        streams: isMany && !transaction,
        outlivesCancel: !transaction,
        execute: () => {
          if (isDown("database")) throw new DataAccessResourceFailureException(NO_CONNECTION);
          return statement.run(new Session(this.#mapping, transaction));
        },
      });
      out.forward(call);
    });
  }
}
