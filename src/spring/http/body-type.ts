import type { Type, ValueOf } from "../../jdk/record.ts";
import type { JsonNode } from "./json/json-node.ts";
import { shapeOf, type Void } from "./json/types.ts";
import type { EventType, ServerSentEvent } from "./server-sent-event.ts";

/** What a body can be read as: `String`, `Number`, a record, `listOf(…)`, `JsonNode` or `Void`. */
export type BodyType = Type | MapConstructor | typeof JsonNode | EventType<Type>;

/** The values that a body of this type gives. */
export type BodyOf<T> = T extends typeof Void
  ? void
  : T extends typeof JsonNode
    ? JsonNode
    : T extends EventType<infer Data>
      ? ServerSentEvent<ValueOf<Data>>
      : T extends MapConstructor
        ? Map<string, unknown>
        : ValueOf<T>;

/** Refuses what is no type now, at the program's line, rather than when the response comes. */
export function requireType(type: BodyType): void {
  shapeOf(type as Type);
}
