import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Failure, Fault, Scenario } from "../trace/scenario.ts";
import { type Endpoint, SERVICES } from "./catalog.ts";

const DEFAULT_STATUS = 503;

/** What the scenario has in store for one call. */
export interface Fate {
  failure?: Failure;
  /** The status of a failure that has one. */
  status: number;
  /** The time until the response, given the endpoint's own. */
  latency(own: number): number;
}

/** Throws for a fault that could have no effect, so that a misspelt one does not pass unnoticed. */
export function checkFaults({ faults = [] }: Scenario): void {
  for (const { endpoint, status = DEFAULT_STATUS } of faults) {
    if (!SERVICES.some(({ endpoints }) => endpoints.some(({ key }) => key === endpoint))) {
      throw new Error(`A fault names "${endpoint}", and no service has such an endpoint.`);
    }
    if (!(Number.isInteger(status) && status >= 200 && status <= 599)) {
      throw new Error(`The fault on "${endpoint}" has the status ${status}. Use 200 to 599.`);
    }
  }
}

/** The scenario's faults for one endpoint. Where several name it, the later one's parts win. */
export function faultOf(scenario: Scenario, endpoint: Endpoint): Fault {
  const faults = scenario.faults?.filter((fault) => fault.endpoint === endpoint.key) ?? [];
  return Object.assign({ endpoint: endpoint.key }, ...faults);
}

/**
 * Deals each call to an endpoint its fate. Every endpoint draws its own numbers, two a call, so
 * its nth call fares the same whatever else the program or the other sliders do.
 */
export function fatesOf(scenario: Scenario, endpoint: Endpoint): () => Fate {
  const fault = faultOf(scenario, endpoint);
  const {
    failFirst = endpoint.failFirst ?? 0,
    failureRate = 0,
    jitter = 0,
    status = DEFAULT_STATUS,
  } = fault;
  const generator = xoroshiro128plus(hash(`${scenario.seed ?? 1} ${endpoint.key}`));
  generator.jump();
  let calls = 0;
  return () => {
    const isUnlucky = uniformFloat64(generator) < failureRate;
    const extra = Math.round(uniformFloat64(generator) * jitter);
    const fails = ++calls <= failFirst || isUnlucky;
    return {
      failure: fails ? (fault.failure ?? "status") : undefined,
      status,
      latency: (own) => (fault.latency ?? own) + extra,
    };
  };
}

function hash(text: string): number {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}
