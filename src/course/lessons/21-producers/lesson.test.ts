import { expect, test } from "vitest";
import { headerOf, recordsOf } from "../../../trace/kafka-queries.ts";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

const partitionsOf = ({ trace }) => recordsOf(trace, "orders").map(({ partition }) => partition);

test("send returns 5 ms before the record is written", async () => {
  expect((await tryOut(examples.first)).printed).toEqual([
    "0 send has returned",
    "5 written at orders-0@0",
  ]);
});

test("a key keeps its partition, until the number of partitions changes", async () => {
  const three = partitionsOf(await tryOut(examples.keys));
  expect(three.slice(4)).toEqual(three.slice(0, 4));
  expect(new Set(three).size).toBeGreaterThan(1);
  const four = await tryOut(examples.keys, { replace: ["partitions(3)", "partitions(4)"] });
  expect(partitionsOf(four)).not.toEqual(three);
});

test.each(["no-key", "one-key"])("%s uses one partition", async (name) => {
  expect(new Set(partitionsOf(await tryOut(examples[name]))).size).toBe(1);
});

test("an object needs the JSON serializer, which names its class", async () => {
  const [record] = recordsOf((await tryOut(examples.json)).trace, "orders");
  expect(headerOf(record, "__TypeId__")).toBe("Order");
  const { trace } = await tryOut(examples.json, { replace: [/"value.serializer".*/, ""] });
  expect(trace.error.message).toContain("Can't convert value of class Order");
});

test.each([
  ["lost-write", undefined, 0],
  ["lost-write", ['"1"', '"all"'], 1],
  ["lost-ack", undefined, 2],
  ["lost-ack", ["false", "true"], 1],
  ["ignored", undefined, 0],
])("%s, changed by %j, reports success and writes %i", async (name, replace, count) => {
  const { trace, printed } = await tryOut(examples[name], { replace });
  expect(printed).toHaveLength(1);
  expect(recordsOf(trace, "payments")).toHaveLength(count);
});
