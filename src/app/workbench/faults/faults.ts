import { partsOf, type Endpoint } from "../../../services/catalog.ts";
import type { KafkaFaults } from "../../../trace/kafka.ts";
import type { Fault } from "../../../trace/scenario.ts";
import type { Trace } from "../../../trace/trace.ts";

export function isCalledIn(trace: Trace, endpoint: Endpoint): boolean {
  const { method, host, path } = partsOf(endpoint.key);
  const address = new RegExp(`^https?://${host}${path.replaceAll(/\{\w+\}/g, "[^/?]+")}(\\?|$)`);
  return trace.exchanges.some(
    (exchange) => (method === "ANY" || method === exchange.method) && address.test(exchange.url),
  );
}

/** Applies one control's change. A way of failing would do nothing until some calls fail. */
export function changeFault(endpoint: Endpoint, fault: Fault, change: Partial<Fault>): Fault {
  const changed = { ...fault, ...change };
  const anyFail = Boolean(changed.failureRate || (changed.failFirst ?? endpoint.failFirst));
  const choosesHow = "failure" in change || "status" in change;
  return choosesHow && !anyFail ? { ...changed, failureRate: 1 } : changed;
}

/** The faults with this endpoint's replaced, or removed where `fault` is missing. */
export function withFault(faults: Fault[], endpoint: Endpoint, fault?: Fault): Fault[] {
  const others = faults.filter((other) => other.endpoint !== endpoint.key);
  return fault ? [...others, fault] : others;
}

/** Applies one control's change. With no fault left, the scenario is as it was. */
export function changeKafkaFaults(
  faults: KafkaFaults | undefined,
  change: KafkaFaults,
): KafkaFaults | undefined {
  const changed = { ...faults, ...change };
  if (!changed.crashAfter) changed.crashDowntime = undefined;
  const set = Object.entries(changed).filter(([, value]) => value !== undefined);
  return set.length > 0 ? Object.fromEntries(set) : undefined;
}
