import type { BeanDefinition } from "../../boot/beans.ts";
import { ReactiveStringRedisTemplate } from "../redis.ts";
import { TransactionalOperator, TransactionTemplate } from "../transactions.ts";
import { DatabaseClient } from "./library.ts";

const STRINGS = [{ name: "String" }, { name: "String" }];

export function dataBeans(
  existing: (name: string, bean: unknown) => BeanDefinition,
): BeanDefinition[] {
  const redis = new ReactiveStringRedisTemplate();
  return [
    existing("DatabaseClient", new DatabaseClient()),
    existing("TransactionalOperator", TransactionalOperator.create()),
    existing("TransactionTemplate", new TransactionTemplate()),
    existing("ReactiveRedisConnectionFactory", {}),
    existing("ReactiveStringRedisTemplate", redis),
    {
      ...existing("ReactiveRedisTemplate", redis),
      type: { name: "ReactiveRedisTemplate", args: STRINGS },
    },
  ];
}
