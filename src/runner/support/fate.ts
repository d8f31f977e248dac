import { isPublisher } from "../../reactor/core/publisher.ts";
import { unbox } from "../../simulation/awaited.ts";
import type { Stage } from "../../trace/trace.ts";

/** Notes in the trace what became of a value, if it is a publisher. */
export function noteFate(value: unknown, fate: Stage["fate"]): unknown {
  if (typeof value !== "object") return value;
  const awaited = unbox(value);
  if (isPublisher(awaited) && awaited.stage.record) awaited.stage.record.fate = fate;
  return value;
}
