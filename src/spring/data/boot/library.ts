// Spring Data's classes that only a Java program uses.
import { NEW } from "../../../jdk/lang/methods.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import type { Type } from "../../../jdk/record.ts";
import { libraryMono } from "../../../reactor/library.ts";
import { Mono } from "../../../reactor/mono.ts";
import { createTable } from "../query/sql.ts";
import { ReactiveRedisTemplate } from "../redis.ts";

export const GenerationType = { AUTO: "AUTO", IDENTITY: "IDENTITY", SEQUENCE: "SEQUENCE" };

/** It runs nothing but a `CREATE TABLE`, which stands for the schema. */
export class DatabaseClient {
  static readonly className = "org.springframework.r2dbc.core.DatabaseClient";

  sql(statement: string): object {
    const run = () => libraryMono("sql", () => Mono.fromRunnable(() => createTable(statement)));
    if (!/^\s*create\b/i.test(statement)) createTable(statement);
    // oxlint-disable-next-line unicorn/no-thenable -- It is Spring's name.
    return { then: run };
  }
}

/** A serializer is known by the type that it reads as JSON. Strings need none. */
interface Serializer {
  type?: Type;
}

export const StringRedisSerializer = { [NEW]: (): Serializer => ({}), UTF_8: {} };
export const JacksonJsonRedisSerializer = { [NEW]: (type: Type): Serializer => ({ type }) };
export const RedisSerializer = { string: (): Serializer => ({}) };

function contextBuilder(values: Serializer = {}) {
  const key = (serializer: Serializer) => {
    if (serializer.type) throw notSimulated("A Redis key that is not a string");
    return contextBuilder(values);
  };
  return { key, value: contextBuilder, build: () => values };
}

export const RedisSerializationContext = {
  newSerializationContext: (usual: Serializer = {}) => contextBuilder().key(usual),
  string: (): Serializer => ({}),
};

/** Java's takes a connection factory, and the serializers. */
function JavaRedisTemplate(_factory: unknown, { type }: Serializer): ReactiveRedisTemplate {
  return new ReactiveRedisTemplate(type);
}
JavaRedisTemplate.prototype = ReactiveRedisTemplate.prototype;

export { JavaRedisTemplate as ReactiveRedisTemplate };
