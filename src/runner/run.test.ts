import { describe, expect, test } from "vitest";
import type { Scenario } from "../trace/scenario.ts";
import { MOST_SOURCE_CHARACTERS } from "./bounds.ts";
import { run } from "./run.ts";

const play = (source: string, scenario?: Scenario) =>
  run({ language: "typescript", source }, scenario);

async function printedBy(source: string, scenario?: Scenario): Promise<string[]> {
  const trace = await play(source, scenario);
  expect(trace.error).toBeUndefined();
  return trace.console.map(({ at, text }) => `${at} ${text}`);
}

describe("a program", () => {
  test("prints values as Java does, with their line and level", async () => {
    const trace = await play(`\nconsole.warn("list", [1, null], new Map([["a", 2]]));`);
    expect(trace.console).toMatchObject([{ text: "list [1, null] {a=2}", level: "warn", line: 2 }]);
  });

  test("may use a global's name for its own", async () => {
    const source = `const app = 1; interface Flux {} class Rating {} function curl() { return 2; }
      console.log(app + curl());`;
    expect(await printedBy(source)).toEqual(["0 3"]);
  });

  test("may use enums, parameter properties and exports", async () => {
    const source = `export enum Size { Small, Large }
      export default class Box { constructor(private readonly size: Size) {} get = () => this.size }
      export {};
      console.log(new Box(Size.Large).get());`;
    expect(await printedBy(source)).toEqual(["0 1"]);
  });

  test("means the same with its loops and calls instrumented", async () => {
    const source = `let n = 0, none: any
      while (n < 2) console.log(n++)
      outer: for (const a of [1, 2]) for (;;) { if (a === 1) continue outer; break outer }
      if (n) do n++; while (false); else n = 0
      class A { #own() { return"a".toUpperCase() } go() { return this.#own() } }
      class B extends A { go() { return super.go() + (n, "b").concat("c") } }
      console.log(n, new B().go(), none?.a.b().c())`;
    expect(await printedBy(source)).toEqual(["0 0", "0 1", "0 3 Abc null"]);
  });

  test("may hold a chain of a thousand stages", async () => {
    const source = `console.log(await Mono.just(0)${".map((n) => n + 1)".repeat(1000)}.block())`;
    expect(await printedBy(source)).toEqual(["0 1000"]);
  });

  test("gives the same trace with a BOM and CRLF", async () => {
    const source = "console.log(`a\nb`);\n\nMono.just(1).subscribe();\nnope;\n";
    expect(await play(`\uFEFF${source.replaceAll("\n", "\r\n")}`)).toEqual(await play(source));
  });

  test("has the scenario's calls sent after its last line", async () => {
    const source = `app.get("/hi", () => Mono.just("hello")); await Thread.sleep(5);`;
    const trace = await play(source, { calls: [{ method: "GET", path: "/hi" }] });
    expect(trace.exchanges).toMatchObject([{ start: 5, status: 200, responseBody: "hello" }]);
  });
});

describe("time and chance", () => {
  test("timers and dates are virtual", async () => {
    const source = `const start = Date.now();
      const id = setInterval(() => console.log("tick", performance.now()), 40_000);
      clearTimeout(setTimeout(() => console.log("never"), 10));
      setTimeout(() => clearInterval(id), 90_000);
      setTimeout((word) => console.log(word, Date.now() - start, new Date().toISOString()), 1000, "at");`;
    expect(await printedBy(source)).toEqual([
      "1000 at 1000 2026-01-01T09:00:01.000Z",
      "40000 tick 40000",
      "80000 tick 80000",
    ]);
  });

  test("a program goes on in its own thread after an ordinary promise", async () => {
    const source = `const where = () => console.log(Thread.currentThread().getName());
      const pause = (millis: number) => new Promise((wake) => setTimeout(wake, millis));
      const slow = () => Mono.fromCallable(async () => { await pause(50); where(); return 1; })
        .subscribeOn(Schedulers.boundedElastic());
      await pause(100);
      where();
      await new Promise((wake) => Mono.delay(Duration.ofMillis(100)).subscribe(wake));
      where();
      await Mono.zip(slow(), slow()).block();`;
    expect(await printedBy(source)).toEqual([
      "100 main",
      "200 main",
      "250 boundedElastic-1",
      "250 boundedElastic-2",
    ]);
  });

  test("a timer fires while the thread that set it is blocked", async () => {
    const source = `const sink = Sinks.one();
      setTimeout(() => sink.tryEmitValue("late"), 70);
      console.log(await sink.asMono().block());`;
    expect(await printedBy(source)).toEqual(["70 late"]);
  });

  test("RxJS can be imported, and runs on the clock", async () => {
    const source = `import { interval, type Observable, take as first } from "rxjs";
      import * as operators from "rxjs/operators";
      const ticks: Observable<number> = interval(500).pipe(first(2), operators.delay(10));
      Flux.from(ticks).subscribe((n) => console.log(n));`;
    expect(await printedBy(source)).toEqual(["510 0", "1010 1"]);
  });

  test("Math.random follows the seed", async () => {
    const draw = (seed: number) => printedBy("console.log(Math.random())", { seed });
    expect(await draw(1)).toEqual(await draw(1));
    expect(await draw(1)).not.toEqual(await draw(2));
  });
});

describe("a mistake is named, with its line", () => {
  test.each([
    ["const = 1;", "invalid", /^Syntax error: Unexpected token/],
    ["Mono.just(1).map((n) => { n;", "invalid", /ends too soon/],
    ["Mono.just(1).map(() => await Thread.sleep(1));", "invalid", /Write async before/],
    ["let a; let a;", "invalid", /'a' has already been declared/],
    ["Mono.zip(f(),@ g()).map((n) => n);", "invalid", /^Syntax error/],
    ["Mono.just(1).map(n -> n);", "invalid", /lambda is written with =>/],
    ["Mono<String> name = Mono.just(1), ;", "invalid", /const or let/],
    ["client.bodyToMono(Rating.class);", "invalid", /write Rating alone/],
    [`import fs from "node:fs"; fs.x;`, "invalid", /Cannot import "node:fs"/],
    [`await import("rxjs");`, "invalid", /import\(\) is not available/],
    [`import { intervall } from "rxjs"; intervall;`, "failed", /Did you mean interval\?/],
    [`throw new IllegalStateException("no");`, "failed", /^java.lang.IllegalStateException: no$/],
    [`throw new RuntimeException("a", new IOException("b"));`, "failed", /Caused by: .*: b$/],
    [`Promise.reject(new Error("lost"));`, "failed", /lost/],
    [`setTimeout(() => { throw new Error("late"); }, 5);`, "failed", /late/],
    ["Momo.just(1);", "failed", /Momo .* not simulated .* Did you mean Mono\?/],
    ["const total = 1; totl;", "failed", /Did you mean total\?/],
    ["Mono.just(1).flatmap(Mono.just);", "failed", /Mono.flatmap.* Did you mean flatMap\?/],
    ["Flux.just(1).teleport();", "failed", /Flux.teleport\(\) is not simulated[^?]*$/],
    ["Mono.just(1).collectList();", "failed", /A Flux has collectList\(\), and this is a Mono/],
    ["({ stars: 4 }).stars();", "failed", /stars is not a function: it is a field/],
    ["Mono.just(1).map(() => nope).onErrorReturn(0).subscribe();", "failed", /nope is not defined/],
    ["localStorage.getItem('a');", "failed", /no storage/],
    ["const again = () => again(); again();", "failed", /StackOverflowError/],
    ["Thread.sleep(5); console.log(1);", "failed", /missing await: Thread.sleep/],
    ["console.log(Mono.just(1).block());", "failed", /missing await: block/],
    ["Mono.just('a').block().length.toFixed();", "failed", /missing await: block/],
    ["await Promise.all([Mono.just(1).block(), Mono.just(2).block()]);", "failed", /Mono.zip/],
    ["await Mono.never().block();", "stopped", /wait for ever in block/],
    ["await new Promise(() => {});", "stopped", /wait for ever in await/],
  ])("%s", async (source, outcome, message) => {
    expect(await play(`// A comment\n\n${source}\n`)).toMatchObject({
      outcome,
      error: { line: 3, message: expect.stringMatching(message) },
    });
  });

  test.each([
    ["Mono.just(1).map((n: number) => {\n  n++;\n  return (n;\n});\nend();", /Unexpected token/],
    ["let a: string;\nlet b;\na = 'open;\nb = 'shut';", /Unterminated string/],
  ])("a syntax error is placed where it is, in %j", async (source, message) => {
    expect((await play(source)).error).toEqual({
      line: 3,
      message: expect.stringMatching(message),
    });
  });

  test("a missing method is placed on its own line of a chain", async () => {
    expect((await play("Mono.just(1)\n  .map((n) => n)\n  .nope();")).error?.line).toBe(3);
  });

  test("a rejection that is handled later is none", async () => {
    const source = `const early = Promise.reject("caught"); await Thread.sleep(5);
      await early.catch(console.log);`;
    expect(await printedBy(source)).toEqual(["5 caught"]);
  });
});

describe("limits", () => {
  const failing = `WebClient.create().get().uri("http://cinego.test/nope").retrieve().bodyToMono(String)`;

  test.each([
    ["for (;;) try { while (true); } catch {}", /turns of a loop/],
    ["const end = Date.now() + 5; while (Date.now() < end);", /readings of the clock/],
    ["Flux.interval(Duration.ofSeconds(1)).subscribe();", /timers and tasks/],
    [`${failing}.retry().subscribe();`, /retry that has no limit/],
    ["while (true) console.log('x'.repeat(1000));", /console output/],
  ])("%s stops, and keeps what ran", async (source, limit) => {
    const trace = await play(`console.log("before");\n${source}`);
    expect(trace).toMatchObject({
      outcome: "stopped",
      error: { message: expect.stringMatching(limit) },
    });
    expect(trace.console[0].text).toBe("before");
  });

  test.each([
    ["too long", " ".repeat(MOST_SOURCE_CHARACTERS + 1)],
    ["nested too deeply", "[".repeat(100_000)],
  ])("a program that is %s is refused", async (cause, source) => {
    expect(await play(source)).toMatchObject({
      outcome: "invalid",
      error: { message: expect.stringContaining(cause) },
    });
  });
});

test.each([
  ["typescript", "console.log"],
  ["java", "System.out.println"],
] as const)(
  "in %s, brackets nest 200 deep, and those in text do not count",
  async (language, print) => {
    const text = "(".repeat(300);
    const nested = (depth) => ({
      language,
      source: `// it's ${text}\n${print}${"(".repeat(depth)}"\\"${text}"${")".repeat(depth)};`,
    });
    expect((await run(nested(200))).console[0].text).toBe(`"${text}`);
    expect((await run(nested(201))).error).toEqual({
      message: "The program is nested too deeply: the limit is 200 levels.",
      line: 2,
    });
  },
);

test("Duration.ofSeconds takes no notice of the index that an array's map passes", async () => {
  const source = "console.log([1, 2].map(Duration.ofSeconds).join())";
  expect((await run({ language: "typescript", source })).console[0].text).toBe("PT1S,PT2S");
});
