import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../runner/run.ts";

/* Each step is an operator call. `F` marks a callback, which is plain in one run and async in the other. */
const STEPS = [
  "map(F(n) => n + 1)",
  "filter(F(n) => n % 2 === 0)",
  "map(F(n) => { if (n === 3) throw new IOException(); return n; })",
  "take(3)",
  "skip(1)",
  "takeLast(2)",
  "takeUntil(F(n) => n > 3)",
  "limitRate(2)",
  "publishOn(Schedulers.parallel(), 2)",
  "subscribeOn(Schedulers.single())",
  "flatMap(F(n) => spy(Flux.range(n, 2)), 2, 1)",
  "flatMap(F(n) => Mono.just(n))",
  "concatMap(F(n) => spy(Flux.range(n, 2)))",
  "concatMap(F(n) => spy(Flux.range(n, 2)), 2)",
  "flatMapSequential(F(n) => spy(Flux.range(n, 2)), 2)",
  "switchMap(F(n) => spy(Flux.range(n, 2)))",
  "filterWhen(F(n) => Mono.just(n > 1))",
  "buffer(2, 1).flatMapIterable(F(list) => list)",
  "bufferUntil(F(n) => n % 2 === 0).map(F(list) => list.length)",
  "window(2).concatMap(F(batch) => batch)",
  "groupBy(F(n) => n % 2).flatMap(F(group) => group)",
  "scan(0, F(sum, n) => sum + n)",
  "zipWith(spy(Flux.range(0, 4)), F(a, b) => a + b)",
  "mergeWith(spy(Flux.just(7, 8)))",
  "concatWith(spy(Flux.just(7, 8)))",
  "switchIfEmpty(spy(Flux.just(9, 9)))",
  "onErrorResume(F() => spy(Flux.just(5, 6)))",
  "onErrorReturn(0)",
  "retry(1)",
  "retryWhen(Retry.max(1))",
  "repeat(1)",
  "timeout(Duration.ofMillis(15))",
  "delayElements(Duration.ofMillis(10))",
  "onBackpressureBuffer(2)",
  "onBackpressureLatest()",
  "count().flatMapMany(F(n) => spy(Flux.range(0, n)))",
  "next().flatMap(F(n) => Mono.just(n)).flux()",
  "materialize().dematerialize()",
  "share()",
  "cache(2)",
];

function programOf(steps: string[], marker: string): string {
  const chain = steps.reduce((above, step) => `spy(${above}.${step})`, "spy(Flux.range(1, 5))");
  const source = `let spies = 0;
    const spy = (flux, id = spies++) => flux
      .doOnRequest(F(n) => console.log(id, "request", n))
      .doOnNext(F(n) => console.log(id, "next", n))
      .doFinally(F(how) => console.log(id, how));
    await ${chain}.subscribe(null, F(e) => console.log(e.name));`;
  return source.replaceAll("F(", `${marker}(`);
}

test("parking calls behind a callback that blocks changes no signal and no order", async () => {
  const outputOf = async (steps: string[], marker: string) => {
    const trace = await run({ language: "typescript", source: programOf(steps, marker) });
    expect(trace.error).toBeUndefined();
    return trace.console.map(({ at, text }) => `${at} ${text}`);
  };
  const chains = fc.array(fc.constantFrom(...STEPS), { minLength: 1, maxLength: 4 });
  const isSame = fc.asyncProperty(chains, async (steps) => {
    expect(await outputOf(steps, "async ")).toEqual(await outputOf(steps, ""));
  });
  await fc.assert(isSame, { seed: 1, numRuns: 150 });
}, 60_000);
