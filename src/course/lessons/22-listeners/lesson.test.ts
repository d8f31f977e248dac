import { expect, test } from "vitest";
import { offsetsOf } from "../../../trace/kafka-queries.ts";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

const dishesOf = ({ printed }) => printed.map((line) => line.split(" ").at(-1)).join(" ");

test.each([
  [3, 500],
  [1, 1300],
  [6, 500],
])("%i consumers finish at %i ms", async (count, at) => {
  const { trace } = await tryOut(examples.group, {
    replace: ["concurrency: 3", `concurrency:${count}`],
  });
  expect(trace.console.at(-1).at).toBe(at);
});

test("each group gets every record, and one group gets each once", async () => {
  expect((await tryOut(examples["two-groups"])).printed).toHaveLength(4);
  const shared = await tryOut(examples["two-groups"], { replace: ['"billing"', '"kitchen"'] });
  expect(new Set(shared.printed.map((line) => line.split(" ")[1])).size).toBe(1);
});

test.each([
  ["crash", undefined, "Poha Idli Poha Idli Dosa"],
  ["crash", ["BATCH", "RECORD"], "Poha Idli Idli Dosa"],
  ["nack", undefined, "Poha yet Idli Dosa"],
  ["skipped", undefined, "Poha Dosa"],
  ["latest", undefined, "Idli"],
  ["slow", undefined, "Poha Idli Poha Idli"],
])("%s, changed by %j, cooks %s", async (name, replace, dishes) => {
  const result = await tryOut(examples[name], { replace });
  expect(dishesOf(result)).toBe(dishes);
  expect(offsetsOf(result.trace)[0].lag).toBe(0);
});

test("the errors are those that the text quotes", async () => {
  const slow = await tryOut(examples.slow);
  expect(slow.frameworkLog).toContain("consumer poll timeout has expired");
  expect(slow.trace.kafka.moves.map(({ kind }) => kind)).toContain("refused");
  const { frameworkLog } = await tryOut(examples.nack, { replace: ["MANUAL", "BATCH"] });
  expect(frameworkLog).toContain("No Acknowledgment available as an argument");
});
