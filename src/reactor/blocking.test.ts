import { describe, expect, test } from "vitest";
import { run } from "../runner/run.ts";

const traceOf = (source: string) => run({ language: "typescript", source });

async function linesOf(source: string): Promise<string[]> {
  const trace = await traceOf(source);
  expect(trace.error).toBeUndefined();
  return trace.console.map(({ at, text }) => `${at} ${text}`);
}

const SLOW = `const slow = (value) => Mono.fromCallable(async () => {
  await Thread.sleep(100);
  return value;
});`;

describe("a blocking callback holds its thread", () => {
  test("so a source emits one element at a time", async () => {
    const source = `await Flux.range(1, 3)
      .map(async (n) => { await Thread.sleep(100); return n; })
      .subscribe(console.log);`;
    expect(await linesOf(source)).toEqual(["100 1", "200 2", "300 3"]);
  });

  test.each([
    "Flux.range(1, 2).flatMap(slow).subscribe(console.log);",
    "(async () => { for (const n of [1, 2]) console.log(await slow(n).block()); })();",
  ])("and a program's last line needs no await, as nothing runs past it: %s", async (last) => {
    expect(await linesOf(`${SLOW} ${last}`)).toEqual(["100 1", "200 2"]);
  });

  test("so zip runs blocking sources in turn, unless each has subscribeOn", async () => {
    const source = `${SLOW}
      const aside = (value) => slow(value).subscribeOn(Schedulers.boundedElastic());
      console.log(await Mono.zip(slow(1), slow(2)).block());
      console.log(await Mono.zip(aside(1), aside(2)).block());`;
    expect(await linesOf(source)).toEqual(["200 [1,2]", "300 [1,2]"]);
  });

  test("and threads that wake at one instant keep their names", async () => {
    const source = `for (const id of ["a", "b"]) {
      Mono.fromRunnable(async () => {
        await Thread.sleep(100);
        console.log(id, Thread.currentThread().getName());
      }).subscribeOn(Schedulers.boundedElastic()).subscribe();
    }`;
    expect(await linesOf(source)).toEqual(["100 a boundedElastic-1", "100 b boundedElastic-2"]);
  });

  test("and may return a Mono", async () => {
    const source = `console.log(await Mono.just(1)
      .flatMap(async (n) => { await Thread.sleep(50); return Mono.just(n + 1); })
      .block());`;
    expect(await linesOf(source)).toEqual(["50 2"]);
  });

  test("and delays every timer on that thread", async () => {
    const source = `const tick = (ms) => Mono.delay(Duration.ofMillis(ms), Schedulers.single());
      tick(10).subscribe(async () => await Thread.sleep(500));
      tick(20).subscribe(() => console.log("late"));`;
    expect(await linesOf(source)).toEqual(["510 late"]);
  });

  test("until a cancellation from another thread interrupts it", async () => {
    const source = `Mono.fromRunnable(async () => {
        try { await Thread.sleep(1000); } catch (e) { console.log(e.name); }
      })
      .subscribeOn(Schedulers.boundedElastic())
      .timeout(Duration.ofMillis(100), Mono.just("fallback"))
      .subscribe(console.log);`;
    expect(await linesOf(source)).toEqual(["100 fallback", "100 InterruptedException"]);
  });
});

test.each([
  [`${SLOW} slow(1).subscribe(); console.log("on");`, /missing await: subscribe\(\)/],
  ["await Promise.all([Mono.just(1).block(), Mono.just(2).block()]);", /not Promise\.all/],
  ["console.log((await Mono.just('a')).length);", /call block\(\)/],
  ["Mono.just(1).then((n) => n);", /not a promise/],
  ["Mono.just(1).flatMap((n) => n).subscribe();", /flatMap must return a Mono or a Flux/],
  ["Mono.just(1).flatMap((n) => Flux.just(n)).subscribe();", /Use flatMapMany/],
  ["Mono.just(1).timeout(100);", /timeout needs a Duration/],
  ["Mono.just(1).switchIfEmpty(() => Mono.just(2));", /Mono\.defer/],
  ["Flux.just(1).switchMap(Flux.just, 4);", /switchMap with a prefetch is not simulated/],
  ["Flux.just(1).windowWhen();", /Flux\.windowWhen is not simulated/],
])("a mistake is named: %s", async (source, message) => {
  const { outcome, error } = await traceOf(source);
  expect(outcome).toBe("failed");
  expect(error?.message).toMatch(message);
});

describe("size", { timeout: 60_000 }, () => {
  test("a chain of 1,000 stages works", async () => {
    const source = `let chain = Flux.range(0, 2);
      for (let i = 0; i < 1000; i++) chain = chain.map((n) => n + 1);
      chain.subscribe(console.log);`;
    expect(await linesOf(source)).toEqual(["0 1000", "0 1001"]);
  });

  test.each(["retry()", "retryWhen(Retry.indefinitely())"])(
    "%s makes 10,000 attempts",
    async (retry) => {
      const source = `let attempts = 0;
      Mono.defer(() => (++attempts < 10000 ? Mono.error(new IOException()) : Mono.just(attempts)))
        .${retry}.subscribe(console.log);`;
      expect(await linesOf(source)).toEqual(["0 10000"]);
    },
  );

  test("an endless retry of something slow is stopped", async () => {
    const { outcome, error } = await traceOf(
      "Mono.never().timeout(Duration.ofMillis(1)).retry().subscribe();",
    );
    expect(outcome).toBe("stopped");
    expect(error?.message).toMatch(/retry that has no limit/);
  });
});

test("the trace shows retry pauses, unmatched handlers and dropped values", async () => {
  const { stages, events } = await traceOf(`
    Mono.error(new IOException("down"))
      .onErrorReturn(TimeoutException, "late")
      .retryWhen(Retry.fixedDelay(1, Duration.ofMillis(200)))
      .subscribe(null, () => {});
    Flux.just(1, 2).onBackpressureDrop().delayElements(Duration.ofSeconds(1)).subscribe();`);
  const remarks = events.flatMap((event) =>
    event.kind === "note" || event.kind === "drop" ? `${event.kind} ${event.text}` : [],
  );
  expect(remarks).toEqual(["note no match", "note retry 1 in 200ms", "drop 2", "note no match"]);
  expect(stages[2]).toMatchObject({ name: "retryWhen", detail: "fixedDelay(1, 200ms)", line: 4 });
});

test("Flux.from gives an Observable's values only as they are requested", async () => {
  const source = `import { of, interval } from "rxjs";
    Flux.from(of(1, 2)).delayElements(Duration.ofMillis(10)).subscribe(console.log);
    Flux.from(interval(100)).take(1).subscribe(console.log);`;
  expect(await linesOf(source)).toEqual(["10 1", "20 2", "100 0"]);
});
