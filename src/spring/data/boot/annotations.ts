import {
  IllegalStateException,
  RuntimeException,
  type ThrowableClass,
} from "../../../jdk/exceptions.ts";
import { Error as JavaError } from "../../../jdk/lang/exceptions.ts";
import type { Method } from "../../../jdk/reflect/definition.ts";
import { perform } from "../../../jdk/steps.ts";
import { asLibrary, asProgram } from "../../../reactor/core/publisher.ts";
import { Flux } from "../../../reactor/flux.ts";
import { Mono } from "../../../reactor/mono.ts";
import { type AnnotationRule, several, type Use } from "../../boot/rule.ts";
import type { TransactionRules } from "../store/transaction.ts";
import { inBlockingTransaction, transactional } from "../transactions.ts";
import { driversIn } from "./repository-beans.ts";

/** Unless it is told otherwise, Spring commits after a checked exception. */
function rulesOf({ values, target }: Use<Method>): TransactionRules {
  return {
    name: `${target.name}()`,
    line: target.line,
    rollsBackOn(error) {
      // The rule for the nearest class wins.
      for (let type = error.constructor; type; type = Object.getPrototypeOf(type)) {
        if (several<unknown>(values.rollbackFor).includes(type as ThrowableClass)) return true;
        if (several<unknown>(values.noRollbackFor).includes(type as ThrowableClass)) return false;
      }
      return error instanceof RuntimeException || error instanceof JavaError;
    },
  };
}

function aroundTransaction(use: Use<Method>, proceed: () => unknown): unknown {
  const returns = use.target.returns.name;
  const drivers = driversIn(use.app);
  const isReactive = returns === "Mono" || returns === "Flux";
  // Spring Boot sets up no transactions for MongoDB, and the annotation then does nothing.
  if (drivers.length > 0 && drivers.every((driver) => driver === "mongodb")) return proceed();
  if (drivers.includes("jpa") && !(isReactive && drivers.includes("r2dbc"))) {
    return perform(inBlockingTransaction(proceed, rulesOf(use)));
  }
  if (!isReactive) {
    throw new IllegalStateException(
      `Cannot apply reactive transaction to non-reactive return type [${returns}]`,
    );
  }
  // The method itself runs only once the transaction has begun.
  const call = () => asProgram(proceed) as Mono<unknown>;
  return transactional(
    asLibrary(() => (returns === "Mono" ? Mono.defer(call) : Flux.defer(call))),
    rulesOf(use),
  );
}

export const DATA_ANNOTATIONS: Record<string, AnnotationRule> = {
  Transactional: {
    attributes: ["rollbackFor", "noRollbackFor", "readOnly"],
    around: aroundTransaction,
  },
  EnableTransactionManagement: { attributes: [] },
  EnableR2dbcRepositories: { attributes: ["considerNestedRepositories"] },
  EnableReactiveMongoRepositories: { attributes: ["considerNestedRepositories"] },
  EnableJpaRepositories: { attributes: ["considerNestedRepositories"] },
  Table: { attributes: ["value", "name"] },
  Document: { attributes: ["value", "collection"] },
  Entity: { attributes: [] },
  Id: { attributes: [] },
  GeneratedValue: { attributes: ["strategy"] },
  Column: { attributes: ["value", "name", "unique", "nullable"] },
  Indexed: { attributes: ["unique"] },
  Transient: { attributes: [] },
  Query: { attributes: ["value", "nativeQuery"] },
  Param: { attributes: ["value"] },
};
