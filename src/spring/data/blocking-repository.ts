import { Throwable } from "../../jdk/exceptions.ts";
import { Optional } from "../../jdk/optional.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import { blockingCall, refuseToBlock } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import { type PageImpl, PageRequest, type Sort } from "./paging.ts";
import { EVERYTHING } from "./query/query.ts";
import * as statements from "./query/statements.ts";
import { type QueryMethod, required, type Statement } from "./query/statements.ts";
import type { Mapping } from "./store/mapping.ts";
import { type Answer, isDown, latencyOf, OperationLog } from "./store/operation-log.ts";
import { HIKARI_TIMEOUT, poolOf } from "./store/pools.ts";
import { attempt } from "./store/reactive-call.ts";
import { Session } from "./store/session.ts";
import {
  inBlockingTransaction,
  noJpaConnection,
  onAnyError,
  transactionOfThread,
} from "./transactions.ts";

const first = <V>([value]: V[]): V => value;
const all = <V>(values: V[]): V[] => values;

/**
 * A table whose methods hold their thread until the answer comes, as with JPA. Write `await` before
 * each call, and keep them off the event loop.
 */
export class CrudRepository<T, Id = unknown> {
  readonly #mapping: Mapping<T>;
  readonly #latency?: number;

  /** @internal */
  constructor(mapping: Mapping<T>, latency?: number) {
    this.#mapping = mapping;
    this.#latency = latency;
  }

  /** Inserts an entity that has no id, and gives it back with one. With an id, it updates that row. */
  save(entity: Partial<T>): Promise<T> {
    return this.#call(statements.save(entity as T), first);
  }

  /** Saves the entities one after another. If one fails, none is kept. */
  saveAll(entities: Iterable<Partial<T>>): Promise<T[]> {
    const rules = onAnyError("saveAll");
    const save = (entity: Partial<T>) =>
      this.#call(statements.save(entity as T), first, rules.line);
    function* saveEach(): Steps<T[]> {
      const saved: T[] = [];
      for (const entity of entities) saved.push(yield save(entity));
      return saved;
    }
    return perform(inBlockingTransaction<T[]>(() => perform(saveEach()), rules)) as Promise<T[]>;
  }

  /** The entity with this id, or an empty Optional. */
  findById(id: Id): Promise<Optional<T>> {
    const statement = statements.findByIds<T>("findById", [required(id, "The given id")]);
    return this.#call(statement, ([entity]) => Optional.ofNullable(entity));
  }

  /** Those of these entities that exist. */
  findAllById(ids: Iterable<Id>): Promise<T[]> {
    return this.#call(statements.findByIds("findAllById", [...ids]), all);
  }

  /** Every entity. */
  findAll(sort?: Sort): Promise<T[]>;
  /** One page of the entities. */
  findAll(page: PageRequest): Promise<PageImpl<T>>;
  findAll(order?: Sort | PageRequest): Promise<unknown> {
    const shape = order instanceof PageRequest ? "page" : "many";
    return this.query({ name: "findAll", query: EVERYTHING, shape }, order ? [order] : []);
  }

  /** Whether an entity has this id. */
  existsById(id: Id): Promise<boolean> {
    return this.#call(statements.existsById(id), first);
  }

  /** The number of entities. */
  count(): Promise<number> {
    return this.#call(statements.count(), first);
  }

  /** Deletes the entity with this id, if there is one. */
  deleteById(id: Id): Promise<void> {
    return this.#call(statements.deleteByIds("deleteById", [required(id, "The given id")]), first);
  }

  /** Deletes this entity. */
  delete(entity: T): Promise<void> {
    return this.#call(statements.deleteByIds("delete", [this.#idOf(entity)]), first);
  }

  /** Deletes the entities with these ids. */
  deleteAllById(ids: Iterable<Id>): Promise<void> {
    return this.#call(statements.deleteByIds("deleteAllById", [...ids]), first);
  }

  /** Deletes these entities or, given none, all. */
  deleteAll(entities?: Iterable<T>): Promise<void> {
    const ids = entities && [...entities].map((entity) => this.#idOf(entity));
    return this.#call(statements.deleteByIds("deleteAll", ids), first);
  }

  /** @internal */
  query(method: QueryMethod, args: unknown[], isOptional = false): Promise<unknown> {
    return this.#call(statements.queried(method, args, this.#mapping), (values) => {
      if (method.shape === "many") return values;
      return isOptional ? Optional.ofNullable(values[0]) : (values[0] ?? null);
    });
  }

  #idOf(entity: T): unknown {
    return this.#mapping.rowOf(required(entity, "Entity"))[this.#mapping.idField];
  }

  #call<V, R>(
    statement: Statement<T, V>,
    resultOf: (values: V[]) => R,
    line = world().callSite(),
  ): Promise<R> {
    const { clock, thread } = world();
    const { name, detail, isBuiltIn } = statement;
    const target = this.#mapping.table;
    const transaction = transactionOfThread();
    refuseToBlock(`${name}()`);
    return blockingCall(`${name}()`, (wake) => {
      const place = { line, heldThread: thread.id, transaction: transaction?.id };
      const log = new OperationLog({ store: "database", target, name, detail, ...place });
      const finish = (answer: Answer<V> | Throwable): void => {
        if (answer instanceof Throwable) {
          if (transaction && isBuiltIn) transaction.isRollbackOnly = true;
          log.fail(answer);
          wake.reject(answer);
        } else {
          log.answered(answer);
          log.end("completed");
          wake.resolve(resultOf(answer.values));
        }
        loan?.release();
      };
      const receive = (): void =>
        finish(attempt(() => statement.run(new Session(this.#mapping, transaction))));
      const timer = clock.schedule(HIKARI_TIMEOUT, () => finish(noJpaConnection()));
      const send = (): void => {
        timer.cancel();
        log.sent();
        clock.schedule(latencyOf("database", this.#latency), receive);
      };
      const connections = transaction?.connection ?? poolOf("jpa");
      const loan = isDown("database") ? undefined : connections.borrow(send);
    });
  }
}
