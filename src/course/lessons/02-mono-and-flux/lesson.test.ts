import { expect, test } from "vitest";
import { tryOut } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

test("blocking takes 270 ms and holds main; callbacks take 90 ms and free it at once", async () => {
  expect((await tryOut(examples.blocking)).printed.at(-1)).toBe("270 main is free");
  const six = await tryOut(examples["non-blocking"], {
    replace: ['"burns"', '"burns", "a", "b", "c"'],
  });
  expect(six.printed[0]).toBe("0 main is free");
  expect([six.requests.length, six.trace.duration]).toEqual([6, 90]);
});

test("a Mono gives a value and completes, completes empty, or fails", async () => {
  expect((await tryOut(examples.endings)).printed).toEqual([
    expect.stringContaining("99: 404 Not Found"),
    "50 1: SafeLife",
    "50 1: complete",
    "50 2: complete",
  ]);
});

test("cars print as they come, or all at once when collected", async () => {
  const { printed, requests } = await tryOut(examples.many);
  expect(printed).toEqual(["100 Tata", "200 Mahindra", "300 Maruti"]);
  expect(requests[0].ending).toBe("cancelled");
  const collected = await tryOut(examples.many, {
    replace: [".take(3)", ".take(3).collectList()"],
  });
  expect(collected.printed).toEqual(["300 [Tata, Mahindra, Maruti]"]);
});

test("reduce gives its starting value when nothing passes", async () => {
  expect((await tryOut(examples["to-one"])).printed).toEqual(["100 2760 votes"]);
  expect((await tryOut(examples["to-one"], { replace: ["100", "5000"] })).printed).toEqual([
    "100 0 votes",
  ]);
});

test("the mistakes go wrong as the text says", async () => {
  expect((await tryOut(examples["too-early"])).printed).toEqual(["0 Found 0 films"]);

  const shape = await tryOut(examples["wrong-shape"]);
  expect(shape.printed).toEqual(["100 DecodingException"]);
  expect(shape.requests[0].error?.message).toMatch(
    /^JSON decoding error: Cannot deserialize value/,
  );

  const uncaught = await tryOut(examples["try-catch"]);
  expect(uncaught.printed).toEqual(["0 No exception"]);
  expect(uncaught.frameworkLog).toContain("Operator called default onErrorDropped");
});
