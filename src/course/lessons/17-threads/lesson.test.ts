import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test("a request moves from an event loop to a parallel thread", async () => {
  expect((await tryOut(examples["who-runs"])).printed).toEqual([
    expect.stringContaining("handler: reactor-http-nio-"),
    expect.stringContaining("response: reactor-http-nio-"),
    expect.stringContaining("after the delay: parallel-"),
  ]);
});

test("four sleeps hold up the health check in silence, unless they are moved", async () => {
  const { answers, frameworkLog } = await tryOut(examples.frozen);
  expect([answers[4], frameworkLog]).toEqual([[200, "UP", 900], ""]);
  expect((await tryOut(examples.elastic)).answers[4]).toEqual([200, "UP", 0]);
});

test("block() fails on WebFlux, and works on Spring MVC", async () => {
  expect((await tryOut(examples.block)).frameworkLog).toContain(
    "IllegalStateException: block()/blockFirst()/blockLast() are blocking, which is not supported in thread reactor-http-nio-1",
  );
  expect((await tryOut(examples.block, { server: "mvc" })).answers).toEqual([[200, "2 free", 90]]);
});

test("subscribeOn moves the source from any place, and publishOn what follows", async () => {
  const printed = ["0 source: boundedElastic-1", "0 below publishOn: parallel-1"];
  expect(await tryOut(examples.switch)).toMatchObject({ printed });
  const moved = await tryOut(examples.switch, {
    replace: [/(\.map.*)(\.subscribeOn.*?\)\))/s, "$2$1"],
  });
  expect(moved.printed).toEqual(printed);
});

test("only the Context crosses threads, and only upwards", async () => {
  expect((await tryOut(examples.context)).answers[0][1]).toBe("MDC: null, Context: r-17");
  expect((await tryOut(examples["context-order"])).printed).toEqual(["0 Context is empty"]);
});

test.each(["just", "after-response"])("subscribeOn does not help in %s", async (name) => {
  const { answers, rules } = await tryOut(examples[name]);
  expect(answers[0][1]).toContain("reactor-http-nio-");
  expect(rules).toEqual(["blocking-on-non-blocking-thread"]);
});

test("publishOn moves a step after the response", async () => {
  const { answers } = await tryOut(examples["after-response"], {
    replace: [".map(", ".publishOn(Schedulers.boundedElastic()).map("],
  });
  expect(answers[0][1]).toContain("boundedElastic-");
});
