import { expect, test } from "vitest";
import { detailsOf } from "../explain/details.ts";
import { findingsOf } from "../explain/findings.ts";
import { firstView, viewsOf } from "../rows/views.ts";
import { diagramOf, runOf } from "../testing/runs.ts";
import { logsAt } from "./logs.ts";

const kitchen = (values: string, options = "") => `
  const template = new KafkaTemplate({ acks: "1" });
  kafka.listener({ topics: "orders", groupId: "kitchen", properties: { "auto.offset.reset": "earliest" }, ${options} },
    (record) => { if (record.value() === "bad") throw new IllegalStateException(); });
  for (const value of ${values}) template.send("orders", value);`;

const DEAD_LETTERS =
  "errorHandler: new DefaultErrorHandler(new DeadLetterPublishingRecoverer(template), new FixedBackOff(1000, 1))";

test("the logs follow the cursor", async () => {
  const { trace } = await runOf(kitchen(`["a", "bad", "c"]`, DEAD_LETTERS));
  expect(logsAt(trace, -1)).toMatchObject([{ cells: [{ record: undefined }], readers: [] }, {}]);

  const [during] = logsAt(trace, trace.kafka!.deliveries[1].handling!.step);
  expect(during.readers).toMatchObject([{ name: "kitchen #1", committed: 1, position: 3, lag: 2 }]);
  expect(during.cells.map(({ tracks: [track] }) => track)).toMatchObject([
    { progress: "committed", deliveries: 1 },
    { progress: "fetched", hasCommitted: true, hasFailed: true },
    { progress: "fetched", deliveries: 0 },
    { progress: "ahead", hasPosition: true },
  ]);

  const [orders, letters] = logsAt(trace);
  expect(orders.cells[1]).toMatchObject({
    movedTo: "orders-dlt",
    tracks: [{ deliveries: 2, progress: "committed" }],
  });
  expect(letters).toMatchObject({ readers: [], cells: [{ record: { value: "bad" } }, {}] });
});

test("a long log is drawn around the last delivery", async () => {
  const { trace } = await runOf(kitchen("Array.from({ length: 200 }, (_, n) => String(n))"));
  expect(logsAt(trace, trace.kafka!.deliveries[100].step)).toMatchObject([
    { earlier: 88, later: 88 },
  ]);
});

test("a dead letter tells its whole path, and a lane shows the back-off", async () => {
  const run = await runOf(kitchen(`["bad"]`, DEAD_LETTERS));
  const [path] = detailsOf(run, { kind: "event", step: run.trace.kafka!.records[1].step }).messages;
  expect(path.text.split("\n")).toEqual([
    "5 ms  written to orders-0@0",
    "100 ms  kitchen #1: IllegalStateException, to be retried",
    "1.1 s  kitchen #1: IllegalStateException, given to the recoverer",
    "1.105 s  written to orders-dlt-0@0",
  ]);
  const spans = diagramOf([run], "topics").rows.flatMap(({ row }) => row.spans);
  expect(spans).toMatchObject([{ look: "pause", from: { at: 100 }, to: { at: 1100 } }]);
});

test("duplicates and losses are pointed out", async () => {
  const doubled = await runOf(kitchen(`["a"]`), { kafka: { lostAck: 1 } });
  const lost = await runOf(kitchen(`["a"]`), { kafka: { lostWrite: 1 } });
  expect(logsAt(doubled.trace)[0].cells.map(({ isDuplicate }) => isDuplicate)).toEqual([
    false,
    true,
    false,
  ]);
  expect([doubled, lost].flatMap(findingsOf).map(({ text }) => text)).toEqual([
    "1 record written twice",
    "1 record lost",
  ]);
});

test("only a run that used Kafka has the view, and it opens there", async () => {
  expect(firstView(await runOf(kitchen(`["a"]`)))).toBe("topics");
  expect(viewsOf(await runOf("Mono.just(1).subscribe();"))).not.toContain("topics");
});
