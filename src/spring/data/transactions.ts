/* A reactive transaction travels in Reactor's Context. A blocking one stays with its thread. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { asThrowable, notSimulated } from "../../jdk/program-errors.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import type { ContextView } from "../../reactor/context.ts";
import { Deferred } from "../../reactor/core/demand.ts";
import type { Outlet } from "../../reactor/core/outlet.ts";
import { assemble, type Publisher, stageOf } from "../../reactor/core/publisher.ts";
import { type Stage, stage } from "../../reactor/core/stage.ts";
import { Flux } from "../../reactor/flux.ts";
import { Mono } from "../../reactor/mono.ts";
import { afterwards, blockingCall, type MaybeBlocking } from "../../simulation/blocking.ts";
import type { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";
import { CannotCreateTransactionException } from "./exceptions.ts";
import { isDown } from "./store/operation-log.ts";
import { HIKARI_TIMEOUT, poolOf } from "./store/pools.ts";
import { Transaction, type TransactionRules } from "./store/transaction.ts";

const CONTEXT_KEY = "org.springframework.transaction.reactive.TransactionContext";

const byThread = (): Map<SimulatedThread, Transaction> => new Map();

export function transactionIn(context: ContextView): Transaction | undefined {
  const transaction = context.getOrDefault<Transaction | null>(CONTEXT_KEY, null);
  return transaction && !transaction.isOver ? transaction : undefined;
}

export function transactionOfThread(): Transaction | undefined {
  return world().local(byThread).get(world().thread);
}

export function onAnyError(name: string): TransactionRules {
  return { name, line: world().callSite(), rollsBackOn: () => true };
}

/** Runs a chain in its subscriber's transaction, or else in a new one. */
function inTransaction<T>(source: Stage<T>, rules: TransactionRules, isMono: boolean) {
  return stage<T>((out) => {
    // Unlike JPA, R2DBC commits an inner part that failed, if the outer one handles the error.
    if (transactionIn(out.context)) out.forward(source);
    else if (isDown("database")) {
      const message = "Could not open R2DBC Connection for transaction";
      out.error(new CannotCreateTransactionException(message));
    } else inNewTransaction(source, rules, isMono, out);
  });
}

function inNewTransaction<T>(
  source: Stage<T>,
  rules: TransactionRules,
  isMono: boolean,
  out: Outlet<T>,
): void {
  const transaction = new Transaction(rules);
  const deferred = new Deferred();
  // A Mono's value waits for the commit.
  let result: T | undefined;
  const end = (error?: Throwable): void => {
    if (transaction.isOver) return;
    const failure = transaction.finish(error);
    out.note(transaction.ending);
    if (failure) out.error(failure);
    else out.completeWith(result);
  };
  const subscribe = (): void => {
    if (transaction.isOver) return;
    const next = (value: T): unknown => (isMono ? (result = value) : out.next(value));
    const context = out.context.put(CONTEXT_KEY, transaction);
    out.forward(source, { open: deferred.open, next, error: end, complete: end }, context);
  };
  out.open({
    request: (n) => deferred.request(n),
    cancel() {
      deferred.cancel();
      afterwards(() => transaction.rollBack());
    },
  });
  afterwards(() => {
    if (!transaction.isOver) transaction.begin(poolOf("r2dbc"), (loop) => loop.schedule(subscribe));
  });
}

/** `inTransaction` as a stage of the program's chain. */
export function transactional<P extends Publisher<unknown>>(chain: P, rules: TransactionRules): P {
  const isMono = chain instanceof Mono;
  const wrapped = inTransaction(stageOf(chain, "transactional"), rules, isMono);
  const call = { name: "transactional", upstream: chain, type: isMono ? "Mono" : "Flux" } as const;
  const assembled = assemble(wrapped, call);
  return (isMono ? new Mono(assembled) : new Flux(assembled)) as Publisher<unknown> as P;
}

/** Runs blocking work in its thread's transaction, or else in a new one. */
export function* inBlockingTransaction<T>(work: () => unknown, rules: TransactionRules): Steps<T> {
  const { thread } = world();
  const outer = transactionOfThread();
  const transaction = outer ?? new Transaction(rules);
  if (!outer) yield connected(transaction);
  const bound = world().local(byThread).set(thread, transaction);
  let value: T | undefined;
  let error: Throwable | undefined;
  try {
    value = yield work();
  } catch (thrown) {
    error = asThrowable(thrown);
    if (!error) throw thrown;
  }
  if (!outer) {
    bound.delete(thread);
    error = transaction.finish(error);
  } else if (error && rules.rollsBackOn(error)) outer.isRollbackOnly = true;
  if (error) throw error;
  return value!;
}

export function noJpaConnection(): Throwable {
  return new CannotCreateTransactionException("Could not open JPA EntityManager for transaction");
}

function connected(transaction: Transaction): Promise<void> {
  return blockingCall("getConnection()", (wake) => {
    const giveUp = (): void => wake.reject(transaction.finish(noJpaConnection())!);
    const timer = world().clock.schedule(HIKARI_TIMEOUT, giveUp);
    if (isDown("database")) return;
    transaction.begin(poolOf("jpa"), () => {
      timer.cancel();
      wake.resolve();
    });
  });
}

/** Makes the reactive repositories' calls in a chain succeed or fail together. */
export class TransactionalOperator {
  private constructor() {}

  /**
   * In Java, Spring Boot supplies one as a bean.
   * @example const transactions = TransactionalOperator.create();
   */
  static create(): TransactionalOperator {
    return new TransactionalOperator();
  }

  /**
   * Commits when the chain completes. An error or a cancel rolls it back. Only the calls that are
   * part of this chain join in: one that is subscribed by itself does not.
   * @example
   * const seats = reactiveRepository(record("Seat", { id: Number, code: String }));
   * const both = seats.save({ code: "A1" }).then(seats.save({ code: "A2" }));
   * TransactionalOperator.create().transactional(both).subscribe(console.log);
   */
  transactional<P extends Publisher<unknown>>(chain: P): P {
    return transactional(chain, onAnyError("transactional"));
  }
}

/** Makes the blocking repositories' calls in a function succeed or fail together. */
export class TransactionTemplate {
  /**
   * Commits when the function returns, and rolls back if it throws. It blocks, so write `await`.
   * @example
   * const seats = blockingRepository(record("Seat", { id: Number, code: String }));
   * await new TransactionTemplate().execute(async () => await seats.save({ code: "A1" }));
   */
  execute<T>(work: () => MaybeBlocking<T>): Promise<T> {
    const status = {
      setRollbackOnly(): never {
        throw notSimulated("TransactionStatus.setRollbackOnly()");
      },
    };
    const call = (): unknown => (work as (status: object) => unknown)(status);
    return perform(inBlockingTransaction<T>(call, onAnyError("execute"))) as Promise<T>;
  }

  /** Like `execute`, for a function that gives nothing. */
  executeWithoutResult(work: () => unknown): Promise<unknown> {
    return this.execute(work);
  }
}
