import { describe, expect, test } from "vitest";
import { run } from "../runner/run.ts";
import type { Scenario } from "../trace/scenario.ts";
import { advise, type RuleName } from "./advise.ts";

const PRELUDE = `
  const cinego = WebClient.create("http://cinego.test");
  const get = (movie) => cinego.get().uri("/ratings/{movie}", movie).retrieve();
  const rate = (movie) => get(movie).bodyToMono(Rating);
  const post = () => cinego.post().uri("/ratings/silent-orbit/reviews").bodyValue({ user: "a", stars: 4 });
  const review = () => post().retrieve().toBodilessEntity();
  const EARLY = { "auto.offset.reset": "earliest" };
  const listen = (more) => ({ topics: "orders", groupId: "kitchen", properties: EARLY, ...more });
  const order = (...values) => { const template = new KafkaTemplate(); for (const value of values) template.send("orders", value); };
  const burn = () => { throw new IllegalStateException("burnt"); };
  const toDlt = (config, destination) => new DefaultErrorHandler(new DeadLetterPublishingRecoverer(new KafkaTemplate(config), destination), new FixedBackOff(0, 0));
  const reading = (deserializer) => ({ ...EARLY, "value.deserializer": deserializer });
  const guarded = () => reading(new ErrorHandlingDeserializer(new JacksonJsonDeserializer(Order)));
  const ms = Duration.ofMillis;
  const quietly = (mono) => mono.onErrorComplete().block();
`.replaceAll("\n", " ");

const REVIEWS = "POST cinego.test/ratings/{movie}/reviews";
const RATING = "GET cinego.test/ratings/{movie}";
const faulty = (endpoint: string, fault: object): Scenario => ({
  faults: [{ endpoint, ...fault }],
});

/** The prelude is line 1. `// here` marks the line that is to get the advice. */
type Case = string | [source: string, scenario: Scenario];

const CASES: Record<RuleName, { wrong: Case[]; right: Case[] }> = {
  "never-subscribed": {
    wrong: [
      `Mono.just(1) // here\n.map((n) => n + 1);`,
      `const forgotten = Mono.just(1); // here`,
      `const one = Mono.just(1); // here\nconsole.log("Got " + one);`,
      `await Mono.just(1); // here`,
      `await Mono.just(1)\n.doOnNext(() => Mono.just(2)) // here\n.block();`,
      `app.post("/x", () => {\nMono.just(1); // here\nreturn "ok"; });\nawait curl("/x", { method: "POST" });`,
    ],
    right: [
      `const spare = rate("ghost"); await Mono.just(1).switchIfEmpty(spare).block();`,
      `const spare = rate("ghost"); await Mono.just(1).onErrorResume(() => spare).block();`,
      `const a = Mono.just(1), b = Mono.just(2); await (Date.now() ? a : b).block();`,
      `const top = rate("silent-orbit").cache(); app.get("/never-called", () => top);`,
      `await Mono.empty().flatMap(() => Mono.just(1)).then(Mono.just(2)).block();`,
      `await Flux.just(1).concatWith(rate("ghost")).take(1).blockLast();`,
      `const one = Mono.just(1); console.log(one); await one.block();`,
      `const one = Mono.just(1); console.log(one); await Mono.never().block(); one.subscribe();`,
      `Flux.range(1, 2).publish().autoConnect(0);`,
    ],
  },
  "unacknowledged-record": {
    wrong: [
      `order("a", "b", "c");\nkafka.listener(listen({ ackMode: "MANUAL" }), (r, ack) => r.value() !== "b" && ack.acknowledge()); // here`,
      `order("a", "b");\nkafka.listener(listen({ ackMode: "MANUAL_IMMEDIATE" }), () => {}); // here`,
    ],
    right: [
      `order("a", "b"); kafka.listener(listen({}), () => {});`,
      `order("a", "b"); kafka.listener(listen({ ackMode: "MANUAL" }), (r, ack) => ack.acknowledge());`,
      `order("a", "b", "c"); kafka.listener(listen({ ackMode: "MANUAL" }), (r, ack) => r.offset() === 2 && ack.acknowledge());`,
      `order("a"); kafka.listener(listen({ ackMode: "MANUAL" }), (r, ack) => void Mono.delay(ms(50)).subscribe(() => ack.acknowledge()));`,
      `order("a"); let n = 0; kafka.listener(listen({ ackMode: "MANUAL" }), (r, ack) => (n++ ? ack.acknowledge() : ack.nack(ms(0))));`,
      `order("a"); kafka.listener(listen({ ackMode: "MANUAL" }), () => Mono.delay(ms(50)));`,
      `order("a"); kafka.listener(listen({ ackMode: "MANUAL", retryableTopic: {} }), burn);`,
    ],
  },
  "unread-dead-letters": {
    wrong: [
      `order("a"); kafka.listener(listen({ errorHandler: toDlt() }), burn);\nkafka.listener(listen({ topics: "orders.DLT", groupId: "support" }), () => {}); // here`,
    ],
    right: [
      `order("a"); kafka.listener(listen({ errorHandler: toDlt() }), burn);`,
      `order("a"); kafka.listener(listen({ errorHandler: toDlt() }), burn); kafka.listener(listen({ topics: ["orders-dlt", "orders.DLT"], groupId: "support" }), () => {});`,
      `order("a"); kafka.listener(listen({ errorHandler: toDlt() }), burn); kafka.listener(listen({ topics: "payments-dlt", groupId: "support" }), () => {});`,
      `order("a"); kafka.listener(listen({ errorHandler: toDlt({}, () => new TopicPartition("orders.DLT", 0)) }), burn); kafka.listener(listen({ topics: "orders.DLT", groupId: "support" }), () => {});`,
    ],
  },
  "failing-recoverer": {
    wrong: [
      `order("not json");\nkafka.listener(listen({ properties: guarded(), errorHandler: toDlt() }), () => {}); // here`,
      `order("a");\nkafka.listener(listen({ errorHandler: new DefaultErrorHandler(burn, new FixedBackOff(0, 2)) }), burn); // here`,
    ],
    right: [
      `order("not json"); kafka.listener(listen({ properties: guarded(), errorHandler: toDlt({ "value.serializer": new ByteArraySerializer() }) }), () => {});`,
      `order("a"); let n = 0; kafka.listener(listen({ errorHandler: new DefaultErrorHandler(() => n++ || burn()) }), burn);`,
    ],
  },
  "poison-record": {
    wrong: [
      `order("not json");\nkafka.listener(listen({ properties: reading(new JacksonJsonDeserializer(Order)) }), () => {}); // here`,
    ],
    right: [`order("not json"); kafka.listener(listen({ properties: guarded() }), () => {});`],
  },
  "missed-by-latest": {
    wrong: [`order("a");\nkafka.listener(listen({ properties: {} }), () => {}); // here`],
    right: [
      `kafka.listener(listen({ properties: {} }), () => {});`,
      `order("old"); kafka.listener(listen({ properties: {} }), () => {}); await Thread.sleep(500); order("new");`,
    ],
  },
  "result-discarded": {
    wrong: [
      `const one = Mono.just(1);\none.map((n) => n + 1); // here\nawait one.block();`,
      `const bad = rate("ghost");\nbad.onErrorReturn(1); // here\nawait bad.block();`,
    ],
    right: [
      `let one = Mono.just(1); one = one.map((n) => n + 1); await one.block();`,
      `const one = Mono.just(1); await one.map(String).block(); await one.block();`,
      `const one = Mono.just(1), two = one.map(String); await (Date.now() ? one : two).block();`,
    ],
  },
  "nested-publisher": {
    wrong: [
      `await Mono.just("ghost")\n.map(rate) // here\n.filter(() => true).block();`,
      `await Flux.just("a", "b")\n.map(rate) // here\n.collectList().block();`,
      `await Mono.just(1)\n.thenReturn(review()) // here\n.block();`,
    ],
    right: [
      `await Flux.just("silent-orbit", "ghost").map(rate).concatMap((m) => m).take(1).blockLast();`,
      `await Flux.merge(Flux.just("silent-orbit").map(rate)).blockLast();`,
      `Mono.just("silent-orbit").map(rate).subscribe((inner) => inner.subscribe());`,
      `await Flux.range(1, 4).window(2).count().block();`,
      `await Flux.range(1, 4).groupBy((n) => n % 2).map((group) => group.key()).blockLast();`,
    ],
  },
  "blocking-on-non-blocking-thread": {
    wrong: [
      `await Mono.delay(ms(1)).map(async () => {\nawait Thread.sleep(9); // here\nreturn 1; }).block();`,
      `await quietly(rate("silent-orbit")\n.map(async () => await rate("ghost").block()) // here\n.map(String));`,
    ],
    right: [
      `await Mono.just(1).map(async () => await rate("silent-orbit").block()).block();`,
      `await Mono.delay(ms(1)).publishOn(Schedulers.boundedElastic()).doOnNext(() => Thread.sleep(9)).block();`,
      `await Mono.delay(ms(1)).map(async (n) => n).block();`,
      `app.get("/x", async () => await rate("silent-orbit").block()); await curl("/x");`,
    ],
  },
  "no-timeout": {
    wrong: [
      `await cinego.get().uri("/ratings/slow-film").retrieve().bodyToMono(Rating).block(); // here`,
      [
        `await cinego.get().uri("/ratings/a").retrieve().bodyToMono(Rating).block(); // here`,
        faulty(RATING, { failFirst: 1, failure: "hang" }),
      ],
    ],
    right: [
      `await Mono.just("slow-film").flatMap(rate).timeout(ms(5000)).block();`,
      `await rate("slow-film").cache().timeout(ms(5000)).block();`,
      `await rate("slow-film").block(ms(5000));`,
      `await Mono.firstWithSignal(rate("slow-film"), rate("silent-orbit")).block();`,
      `await WebClient.create("http://tiffinbox.test/cars").get().retrieve().bodyToFlux(Car).blockLast();`,
      `rate("slow-film").subscribe(); await Thread.sleep(10); throw new Error("unrelated");`,
    ],
  },
  "unhandled-error": {
    wrong: [
      `app.get("/x", () =>\nget("ghost").bodyToMono(Rating) // here\n.map(String));\nawait curl("/x");`,
      `app.get("/x", () => {\nthrow new IllegalStateException("no"); // here\n});\nawait curl("/x");`,
    ],
    right: [
      `app.get("/x", () => rate("ghost").map(String).onErrorReturn("none")); await curl("/x");`,
      `app.get("/x", () => ResponseEntity.status(500).body("on purpose")); await curl("/x");`,
      `app.get("/x", () => Mono.error(new ResponseStatusException(HttpStatus.INTERNAL_SERVER_ERROR))); await curl("/x");`,
      `await curl("/nowhere");`,
    ],
  },
  "client-per-request": {
    wrong: [
      `app.get("/x", () =>\nWebClient.create("http://cinego.test/ratings") // here\n.get().retrieve().bodyToMono(String));\nawait curl("/x"); await curl("/x");`,
    ],
    right: [
      `app.get("/x", () => rate("silent-orbit")); await curl("/x"); await curl("/x");`,
      `let lazy; app.get("/x", () => (lazy ??= WebClient.create("http://cinego.test/ratings")).get().retrieve().bodyToMono(String)); await curl("/x"); await curl("/x");`,
      `app.get("/x", () => "ok"); await curl("/x"); WebClient.create();`,
    ],
  },
  "repeated-post": {
    wrong: [
      `await quietly(review().timeout(ms(50))\n.retry(1)); // here`,
      [`await Mono.defer(review)\n.retry(1).block(); // here`, faulty(REVIEWS, { failFirst: 1 })],
      `const save = cinego.post().uri("/ratings/silent-orbit/reviews").bodyValue({ user: "a", stars: 4 }).retrieve().toBodilessEntity(); // here\nawait Mono.when(save, save).block();`,
    ],
    right: [
      `await review().retry(3).block(); await review().block();`,
      `const save = review().cache(); await save.block(); await save.block();`,
      `await review().repeat(1).blockLast();`,
      `await Flux.range(1, 2).flatMap(review).retry(1).blockLast();`,
      `const save = review(); app.get("/x", () => save.thenReturn("ok")); await curl("/x"); await curl("/x");`,
      `await quietly(post().header("Idempotency-Key", "1").retrieve().toBodilessEntity().timeout(ms(50)).retry(1));`,
      [`await review().retry(1).block();`, faulty(REVIEWS, { failFirst: 1, status: 429 })],
      `const read = rate("silent-orbit"); await read.block(); await read.block();`,
    ],
  },
  "retried-client-error": {
    wrong: [`await quietly(rate("ghost")\n.retryWhen(Retry.fixedDelay(2, ms(10)))); // here`],
    right: [
      `await quietly(rate("ghost").retryWhen(Retry.max(2).filter((e) => e.getStatusCode().is5xxServerError())));`,
      [`await quietly(rate("a").retry(1));`, faulty(RATING, { failFirst: 5, status: 429 })],
      [
        `await rate("silent-orbit").retry(1).block();`,
        faulty(RATING, { failFirst: 1, status: 404 }),
      ],
      `await quietly(rate("ghost").onErrorComplete().then(Mono.error(new IOException("x"))).retry(1));`,
      `await quietly(rate("ghost")); await quietly(rate("ghost"));`,
    ],
  },
  "timeout-below-retry": {
    wrong: [
      `await quietly(rate("slow-film").retryWhen(Retry.max(2)).map(String)\n.timeout(ms(500))); // here`,
      `await rate("slow-film").retry(2)\n.timeout(ms(500), Mono.just(1)).block(); // here`,
    ],
    right: [
      `await quietly(rate("slow-film").timeout(ms(500)).retry(2));`,
      `await quietly(rate("slow-film").timeout(ms(500)).retry(9).timeout(ms(1200)));`,
      `await rate("silent-orbit").retry(2).timeout(ms(500)).block();`,
      `await quietly(Mono.error(new IOException("x")).retryWhen(Retry.fixedDelay(2, ms(900))).timeout(ms(500)));`,
      `const call = rate("slow-film").retry(2).timeout(ms(500)).subscribe(); await Thread.sleep(9); call.dispose();`,
      `await quietly(Mono.zip(rate("slow-film").retry(2), rate("ghost")).timeout(ms(500)));`,
    ],
  },
  "zip-with-empty-source": {
    wrong: [
      `await Mono.zip(rate("silent-orbit"), review().then()).block(); // here`,
      `await Mono.empty()\n.zipWith(Mono.just(1)).block(); // here`,
    ],
    right: [
      `await Mono.zip(Mono.just(1), Mono.empty().defaultIfEmpty(2)).block();`,
      `await Mono.zip(Mono.just(1), Mono.empty()).map(String).defaultIfEmpty("none").block();`,
      `await Mono.when(Mono.just(1), Mono.empty()).block();`,
      `await Flux.zip(Flux.just(1), Flux.just(1, 2)).blockLast();`,
      `await Mono.zip(Mono.just(1), Mono.just(2)).filter(() => false).block();`,
    ],
  },
  "swallowed-status": {
    wrong: [
      [
        `await get("a").onStatus((s) => s.isError(), (r) => r.bodyToMono(String).map((b) => new IOException(b))).bodyToMono(Rating).block(); // here`,
        faulty(RATING, { failFirst: 1, failure: "empty-error", status: 500 }),
      ],
    ],
    right: [
      `await quietly(get("ghost").onStatus((s) => s.isError(), (r) => r.createException()).bodyToMono(Rating));`,
      `await get("ghost").onStatus((s) => s.isError(), () => Mono.empty()).toEntity(String).block();`,
      `await get("silent-orbit").onStatus((s) => s.isError(), () => Mono.empty()).bodyToMono(Rating).block();`,
    ],
  },
};

async function adviceOn(example: Case) {
  const [body, scenario] = typeof example === "string" ? [example] : example;
  const source = `${PRELUDE}\n${body}`;
  const trace = await run({ language: "typescript", source }, scenario);
  // A slip in a case would otherwise pass for silence.
  expect(trace.error?.message ?? "").not.toMatch(/Syntax|not simulated|missing await|TypeError/);
  const marked = source.split("\n").findIndex((line) => line.endsWith("// here")) + 1;
  return { advice: advise(trace), marked };
}

describe.each(Object.entries(CASES))("%s", (rule, { wrong, right }) => {
  test.for(wrong.map((example) => ({ example })))("is found in $example", async ({ example }) => {
    const { advice, marked } = await adviceOn(example);
    expect(advice).toMatchObject([{ rule, line: marked }]);
  });

  test.for(right.map((example) => ({ example })))("is not in $example", async ({ example }) => {
    expect((await adviceOn(example)).advice).toEqual([]);
  });
});

test("a cut trace draws no advice from what it left out", async () => {
  const source = `const late = Mono.just(1); console.log(late);
    const inner = await Flux.just(late).collectList().block();
    await Flux.range(1, 130_000).blockLast();
    await Mono.zip(inner[0], Mono.just(2)).block();`;
  const trace = await run({ language: "typescript", source });
  expect(trace).toMatchObject({ outcome: "completed", cut: expect.anything() });
  expect(advise(trace)).toEqual([]);
});
