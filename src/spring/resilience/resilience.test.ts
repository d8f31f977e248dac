import { expect, test } from "vitest";
import { run } from "../../runner/run.ts";

const OUTAGE = { faults: [{ endpoint: "GET cinego.test/ratings/{movie}", failureRate: 1 }] };

function twentyCalls(config: string): string {
  return `
    const breaker = CircuitBreaker.of("ratings", ${config});
    const call = WebClient.create().get().uri("http://cinego.test/ratings/silent-orbit").retrieve()
      .bodyToMono(Rating).transformDeferred(CircuitBreakerOperator.of(breaker)).onErrorComplete();
    await Flux.range(1, 20).concatMap(() => call).blockLast();`;
}

test.each([
  ["CircuitBreakerConfig.ofDefaults()", 20, { state: "CLOSED", calls: 20, minimum: 100 }],
  [
    "CircuitBreakerConfig.custom().slidingWindowSize(5).build()",
    5,
    { state: "OPEN", event: "rejected" },
  ],
])("in an outage, %s lets %i of twenty calls out", async (config, sent, last) => {
  const trace = await run({ language: "typescript", source: twentyCalls(config) }, OUTAGE);
  expect(trace.exchanges).toHaveLength(sent);
  expect(trace.breakers![0].readings.at(-1)).toMatchObject(last);
});

const SERVICE = `
  @RestController class Desk {
    @GetMapping("/{kind}") @CircuitBreaker(name = "beds", fallbackMethod = "unknown")
    Mono<String> beds(@PathVariable String kind) {
      return Mono.error(kind.equals("odd") ? new IllegalArgumentException() : new IllegalStateException());
    }
    Mono<String> unknown(CallNotPermittedException error) { return Mono.just("not asked"); }
  }`;

test("an annotated method takes its settings from the properties", async () => {
  const properties = `
resilience4j:
  circuitbreaker:
    configs:
      default:
        slidingWindowSize: 2
    instances:
      beds:
        ignore-exceptions:
          - java.lang.IllegalArgumentException`;
  const calls = ["odd", "odd", "a", "b", "c"].map((path) => ({ method: "GET", path }));
  const trace = await run({ language: "java", source: SERVICE, properties }, { calls });
  expect(trace.exchanges.map(({ status }) => status)).toEqual([500, 500, 500, 500, 200]);
  expect(trace.console.filter(({ level }) => level === "warn")).toEqual([]);
});

test("a misspelt setting is refused by name", async () => {
  const properties = "resilience4j.circuitbreaker.instances.beds.window=2";
  const calls = [{ method: "GET", path: "/a" }];
  const trace = await run({ language: "java", source: SERVICE, properties }, { calls });
  expect(trace.error?.message).toContain("instances.beds.window is not simulated");
});
