/* What the recordings cannot show: faults, times, limits, and the TypeScript surface. */
import { describe, expect, test } from "vitest";
import { run } from "../../runner/run.ts";
import { isTrace } from "../../runner/worker/trace-schema.ts";
import type { KafkaFaults } from "../../trace/kafka.ts";
import { deliveriesOf, headerOf, lagOf, offsetsOf, recordsOf } from "../../trace/kafka-queries.ts";
import type { Trace } from "../../trace/trace.ts";
import { murmur2 } from "./broker/murmur2.ts";

const PRELUDE = `
  const EARLY = { "auto.offset.reset": "earliest" };
  const listen = (more, listener = () => {}) => kafka.listener({ topics: "orders", groupId: "kitchen", ...more, properties: { ...EARLY, ...more.properties } }, listener);
  const template = new KafkaTemplate();
  const order = (...values) => values.forEach((value) => template.send("orders", "asha", value));
  const burn = (record) => { if (record.value() === "bad") throw new IllegalStateException("burnt"); };
  const partitions = (count) => kafka.topic(TopicBuilder.name("orders").partitions(count).build());
`.replaceAll("\n", " ");

async function play(source: string, kafka?: KafkaFaults): Promise<Trace> {
  const trace = await run({ language: "typescript", source: PRELUDE + source }, { kafka });
  expect(isTrace(structuredClone(trace))).toBe(true);
  return trace;
}

async function complete(source: string, kafka?: KafkaFaults): Promise<Trace> {
  const trace = await play(source, kafka);
  expect(trace.error).toBeUndefined();
  return trace;
}

const logOf = (trace: Trace, topic = "orders") =>
  recordsOf(trace, topic)
    .map(({ value }) => value)
    .join(" ");
const delivered = (trace: Trace, group?: string) =>
  deliveriesOf(trace, group)
    .map(({ at, record }) => `${record.value}@${at}`)
    .join(" ");
const printed = ({ console }: Trace) =>
  console.filter(({ source }) => source === "program").map(({ text }) => text);

test.each([
  ["21", -973932308],
  ["foobar", -790332482],
  ["abc", 479470107],
  ["a-little-bit-long-string", -985981536],
  ["a-little-bit-longer-string", -1486304829],
])("murmur2 of %s is Kafka's", (key, hash) => {
  expect(murmur2(new TextEncoder().encode(key))).toBe(hash);
});

describe("a producer", () => {
  const NOT_IDEMPOTENT = `{ "enable.idempotence": false }`;
  test.each([
    ["lostAck", "{}", "a b", "succeeded"],
    ["lostAck", NOT_IDEMPOTENT, "a b a", "succeeded"],
    ["lostAck", `{ acks: "1", "max.in.flight.requests.per.connection": 1 }`, "a a b", "succeeded"],
    ["lostAck", `{ acks: "0" }`, "a b", "succeeded"],
    ["lostAck", "{ retries: 0 }", "a b", "failed"],
    ["lostWrite", "{}", "a b", "succeeded"],
    ["lostWrite", NOT_IDEMPOTENT, "b a", "succeeded"],
    ["lostWrite", `{ acks: "1" }`, "b", "succeeded"],
    ["lostWrite", `{ acks: "0" }`, "b", "succeeded"],
    ["lostWrite", "{ retries: 0 }", "b", "failed"],
  ])("with a %s under %s leaves %s, and the send %s", async (fault, settings, log, ending) => {
    const trace = await complete(
      `const own = new KafkaTemplate(${settings});
      own.send("orders", "a").whenComplete((_, error) => console.log(error ? "failed" : "succeeded"));
      await Thread.sleep(20);
      own.send("orders", "b");`,
      { [fault]: 1 },
    );
    expect([logOf(trace), printed(trace), trace.kafka!.sends[0].ending]).toEqual([
      log,
      [ending],
      ending,
    ]);
  });

  test("spreads records without a key only as batches fill", async () => {
    const trace = await complete(
      `partitions(6); for (let n = 0; n < 300; n++) template.send("orders", "x".repeat(1000));`,
    );
    const chosen = trace.kafka!.sends.map(({ partition }) => partition);
    expect(new Set(chosen.slice(0, 16)).size).toBe(1);
    expect(new Set(chosen).size).toBeGreaterThan(3);
  });

  test("carries headers, and typed values, to the listener", async () => {
    const trace = await complete(`
      const sent = new ProducerRecord("orders", "asha", new Order(1, "Dal", 2));
      sent.headers().add("trace", "t-1");
      new KafkaTemplate({ "value.serializer": new JacksonJsonSerializer() }).send(sent);
      listen({ properties: { "value.deserializer": new JacksonJsonDeserializer(Order) } }, (record) =>
        console.log(record.value().dish, ByteArray.text(record.headers().lastHeader("trace").value())));`);
    expect(printed(trace)).toEqual(["Dal t-1"]);
    expect(headerOf(trace.kafka!.records[0], "__TypeId__")).toBe("Order");
  });
});

describe("a consumer", () => {
  const FAST_SESSION = `properties: { "session.timeout.ms": 6000 }`;
  test.each([
    ["BATCH", "a@100 b@100 a@6200 b@6200 c@6200"],
    ["RECORD", "a@100 b@100 b@6200 c@6200"],
  ])(
    "that crashes under %s repeats what it had not committed, once its session is over",
    async (mode, expected) => {
      const trace = await complete(
        `order("a", "b", "c"); listen({ ackMode: "${mode}", ${FAST_SESSION} });`,
        {
          crashAfter: 2,
          crashDowntime: 1000,
        },
      );
      expect([delivered(trace), lagOf(trace, "kitchen")]).toEqual([expected, 0]);
    },
  );

  test.each([
    ["MANUAL", undefined],
    ["MANUAL_IMMEDIATE", 2],
  ])("that crashes under %s has committed %s", async (mode, committed) => {
    const trace = await complete(
      `order("a", "b", "c"); listen({ ackMode: "${mode}" }, (_, ack) => ack.acknowledge());`,
      {
        crashAfter: 2,
      },
    );
    expect(offsetsOf(trace)).toMatchObject([{ lag: 3 - (committed ?? 0), position: undefined }]);
    expect(offsetsOf(trace)[0].committed).toBe(committed);
  });

  test("that was idle takes over from one that crashed, and another group goes on", async () => {
    const trace = await complete(
      `order("a"); listen({ groupId: "billing" }); listen({ concurrency: 2 });`,
      {
        crashAfter: 1,
        group: "kitchen",
      },
    );
    expect([delivered(trace, "kitchen"), delivered(trace, "billing")]).toEqual([
      "a@100 a@45200",
      "a@100",
    ]);
    expect(deliveriesOf(trace, "kitchen").map(({ consumer }) => consumer)).toEqual([1, 2]);
  });

  test("that is restarted gets again only what lies past its commit", async () => {
    const source = `order("a", "skip", "b", "skip");
      listen({ ackMode: "MANUAL" }, (record, ack) => record.value() === "skip" || ack.acknowledge());`;
    expect(offsetsOf(await complete(source))).toMatchObject([
      { position: 4, committed: 3, lag: 1 },
    ]);
    expect(delivered(await complete(source, { restartAt: 1000 }))).toBe(
      "a@100 skip@100 b@100 skip@100 skip@1100",
    );
  });

  test("that joins later waits for the busy one, and then they share", async () => {
    const trace = await complete(`partitions(2); template.send("orders", 1, "k", "slow");
      listen({}, () => Thread.sleep(1000));
      await Thread.sleep(500); listen({});
      await Thread.sleep(100); template.send("orders", 1, "k", "next");`);
    expect(delivered(trace)).toBe("slow@100 next@1200");
    expect(offsetsOf(trace).map(({ partition, owner }) => [partition, owner])).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test("sleeps for a multiple of the poll timeout after a nack", async () => {
    const trace = await complete(`order("a"); let n = 0;
      listen({ ackMode: "MANUAL", pollTimeout: 2000 }, (_, ack) => (n++ ? ack.acknowledge() : ack.nack(Duration.ofSeconds(3))));`);
    expect(delivered(trace)).toBe("a@100 a@4100");
  });

  test("commits an acknowledgment from another thread when its poll returns", async () => {
    const trace = await complete(`order("a");
      listen({ ackMode: "MANUAL" }, (_, ack) => void Mono.delay(Duration.ofMillis(50)).subscribe(() => ack.acknowledge()));`);
    expect(trace.kafka!.moves.at(-1)).toMatchObject({ kind: "commit", offset: 1, at: 5100 });
  });

  test("commits the results of Monos in order", async () => {
    const trace = await complete(
      `order("300", "100"); listen({}, (record) => Mono.delay(Duration.ofMillis(Number(record.value()))));`,
    );
    expect(trace.kafka!.moves.filter(({ kind }) => kind === "commit")).toMatchObject([
      { offset: 2, at: 400 },
    ]);
  });
});

describe("a failing record", () => {
  test("holds up its partition under a blocking retry", async () => {
    const trace = await complete(
      `order("bad", "b"); listen({ errorHandler: new DefaultErrorHandler(new FixedBackOff(1000, 2)) }, burn);`,
    );
    expect(delivered(trace)).toBe("bad@100 bad@1100 bad@2100 b@2600");
  });

  test("is overtaken under retry topics, and its path can be followed", async () => {
    const trace = await complete(
      `order("bad", "b"); listen({ retryableTopic: { backOff: { delay: 1000, multiplier: 2 } } }, burn);`,
    );
    expect(delivered(trace)).toBe("bad@100 b@600 bad@1100 bad@3100 bad@3105");
    expect(trace.kafka!.records.map(({ topic, origin }) => [topic, origin]).slice(2)).toEqual([
      ["orders-retry-1000", 0],
      ["orders-retry-2000", 2],
      ["orders-dlt", 3],
    ]);
  });

  test.each([
    [
      "{ errorHandler: new DefaultErrorHandler(new ExponentialBackOff()) }, burn",
      "the back-off has not given up",
    ],
    [
      "{ errorHandler: new DefaultErrorHandler(burn, new FixedBackOff(0, 0)) }, burn",
      "the recoverer fails too",
    ],
    [
      `{ properties: { "value.deserializer": new JacksonJsonDeserializer(Order) } }`,
      "ErrorHandlingDeserializer",
    ],
    [`{ ackMode: "MANUAL" }, (_, ack) => ack.nack(Duration.ZERO)`, "nack()"],
    [
      `{ properties: { "max.poll.interval.ms": 100 } }, () => Thread.sleep(200)`,
      "max.poll.interval.ms",
    ],
    ["{ retryableTopic: {}, dltHandler: burn }, burn", "published again"],
  ])("that loops under %s stops the run, naming %s", async (listener, cause) => {
    const trace = await play(`order("bad");\nlisten(${listener});`);
    expect(trace).toMatchObject({
      outcome: "stopped",
      error: { message: expect.stringContaining(cause) },
    });
    expect(trace.kafka!.deliveries).toHaveLength(100);
  });
});

test("Kafka's part of a trace stays whole when the rest is cut", async () => {
  const trace = await complete(`await Flux.range(1, 130_000).blockLast(); order("a", "bad");
    listen({ errorHandler: new DefaultErrorHandler(new DeadLetterPublishingRecoverer(template), new FixedBackOff(0, 1)) }, burn);`);
  expect(trace.cut).toBeDefined();
  expect([deliveriesOf(trace).length, lagOf(trace, "kitchen")]).toEqual([3, 0]);
  expect(headerOf(recordsOf(trace, "orders-dlt")[0], "kafka_dlt-original-offset")).toBe("1");
});

test("a trace whose Kafka part was spoiled is not taken from the sandbox", async () => {
  const trace = await complete(`order("a"); listen({});`);
  const spoiled = (change: object) => isTrace({ ...trace, kafka: { ...trace.kafka, ...change } });
  const [record] = trace.kafka!.records;
  expect(spoiled({})).toBe(true);
  expect(spoiled({ records: [] })).toBe(false);
  expect(spoiled({ records: [{ ...record, origin: 0 }] })).toBe(false);
  expect(spoiled({ records: [{ ...record, value: {} }] })).toBe(false);
  expect(isTrace({ ...trace, kafka: null })).toBe(false);
});

test.each([
  [`kafka.listener({ topics: "orders" }, () => {})`, "No group.id found"],
  [`kafka.listener({ topic: "orders" }, () => {})`, "no option topic"],
  [`listen({ ackMode: "TIME" })`, "TIME is not simulated"],
  [`listen({ concurrency: 0 })`, "concurrency is from 1 to 100"],
  [`listen({ properties: { "auto.offset.reset": "first" } })`, "auto.offset.reset"],
  [`listen({ properties: { "enable.auto.commit": true } })`, "not simulated"],
  [`order("a"); listen({}, () => { Thread.sleep(10); })`, "A missing await"],
  [`order("a"); listen({}, () => cook())`, "cook"],
  [`template.send("orders", new Order(1, "Dal", 1))`, "Can't convert value of class Order"],
  [`template.send("orders", 3, "k", "v")`, "no partition 3"],
  [`template.send("my orders", "v")`, "Invalid topics"],
  [`partitions(0)`, "from 1 to 100 partitions"],
  [`new DefaultErrorHandler(new FixedBackOff(), () => {})`, "in that order"],
])("%s fails, saying %s", async (source, message) => {
  expect(await play(source)).toMatchObject({
    outcome: "failed",
    error: { message: expect.stringContaining(message) },
  });
});

describe("in Java", () => {
  const listener = (attributes: string, parameter = "String dish") =>
    `@Component class Kitchen {\n@KafkaListener(${attributes})\nvoid cook(${parameter}) { System.out.println("got " + dish); }
    @Bean ApplicationRunner go(KafkaOperations<?, String> template) { return args -> template.send("orders", "7"); } }`;

  test("YAML, placeholders and conversion work, and a setting that does nothing says so", async () => {
    const properties = `topic: orders\nspring:\n  kafka:\n    bootstrap-servers: localhost:9092\n    consumer:\n      group-id: kitchen\n      autoOffsetReset: earliest\n      isolation-level: read_committed\n      properties:\n        "[fetch.min.bytes]": 5`;
    const trace = await run({
      language: "java",
      source: listener('topics = "${topic}"', "int dish"),
      properties,
    });
    expect(trace.console.map(({ text }) => text)).toEqual([
      expect.stringContaining("isolation-level is not simulated"),
      expect.stringContaining("fetch.min.bytes is not simulated"),
      "got 7",
    ]);
  });

  test.each([
    ['topics = "orders"', "No group.id found"],
    ['topics = "orders", groupId = "a", batch = "true"', "@KafkaListener(batch) is not simulated"],
    ['topics = "#{names}", groupId = "a"', "#{names} is not simulated"],
    ['topics = "orders", groupId = "a", containerFactory = "other"', "No bean named 'other'"],
  ])("@KafkaListener(%s) is refused at its line", async (attributes, message) => {
    const { error } = await run({ language: "java", source: listener(attributes) });
    expect(error!.message).toContain(message);
    expect([2, 3]).toContain(error!.line);
  });
});
