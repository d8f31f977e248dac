// Spring Data's names that a program can use without importing them.
export * from "./exceptions.ts";
export { PageImpl, PageRequest, Sort } from "./paging.ts";
export { ReactiveRedisTemplate, ReactiveStringRedisTemplate } from "./redis.ts";
export { blockingRepository, reactiveRepository } from "./repositories.ts";
export { TransactionalOperator, TransactionTemplate } from "./transactions.ts";
