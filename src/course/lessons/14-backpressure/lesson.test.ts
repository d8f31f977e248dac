import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;
const slipsOf = (printed: string[]) =>
  printed.flatMap((line) => line.match(/slip (\d)/)?.[1] ?? []).join(" ");

test("the source gives only what is asked for", async () => {
  const { printed, trace } = await tryOut(examples.demand);
  expect(slipsOf(printed)).toBe("1 2");
  expect(trace.events.map(({ kind }) => kind)).not.toContain("complete");
  const asking = await tryOut(examples.demand, {
    replace: [/console.log\(`slip.*/, "$& this.request(1);"],
  });
  expect(slipsOf(asking.printed)).toBe("1 2 3 4 5");
});

test("concatMap takes an order only when the last slip is done", async () => {
  expect((await tryOut(examples.paced)).printed).toContain("660 took order 3");
});

test("interval fails on its second tick", async () => {
  expect((await tryOut(examples.overflow)).printed).toEqual([
    expect.stringMatching(/^200 Could not emit tick 1 due to lack of requests/),
  ]);
});

test("each strategy keeps different orders", async () => {
  const using = async (strategy: string) =>
    slipsOf((await tryOut(examples.strategy, { replace: ["Latest", strategy] })).printed);
  expect(slipsOf((await tryOut(examples.strategy)).printed)).toBe("0 3 6 7");
  expect(await using("Drop")).toBe("0 4");
  expect(await using("Buffer")).toBe("0 1 2 3 4 5 6 7");
});

test("a full buffer delivers what it holds before it fails", async () => {
  const { printed } = await tryOut(examples.bounded);
  expect(slipsOf(printed)).toMatch(/^0 1 2 3/);
  expect(printed.at(-1)).toContain(
    "The receiver is overrun by more signals than expected (bounded queue...)",
  );
});

test("the mistakes limit nothing", async () => {
  expect(slipsOf((await tryOut(examples["no-pressure"])).printed)).toBe("0 1 2 3 4 5 6 7");
  const { printed } = await tryOut(examples["limit-rate"]);
  expect([...printed.slice(0, 2), printed.at(-1)]).toEqual([
    "0 asked for 10",
    "0 asked for 8",
    "0 30 orders passed",
  ]);
  const escaped = await tryOut(examples.escaped);
  expect([escaped.printed.length, escaped.trace.duration]).toEqual([5, 330]);
});
