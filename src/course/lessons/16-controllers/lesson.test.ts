import { expect, test } from "vitest";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;
const statusesOf = async (name: string, change?: Change) =>
  (await tryOut(examples[name], change)).answers.map(([status]) => status);

test("an entity sets the status and the Location", async () => {
  expect(await statusesOf("entity")).toEqual([201, 409]);
  const { trace } = await tryOut(examples.entity);
  expect(trace.exchanges[0].responseHeaders?.Location).toBe("/admissions/1");
});

test("a blank name is stopped only by Valid", async () => {
  const { answers, requests } = await tryOut(examples.valid);
  expect([answers[1][0], requests.length]).toEqual([400, 1]);
  expect(await statusesOf("valid", { replace: [/Valid\((.*), rules\)/, "$1"] })).toEqual([
    201, 201,
  ]);
});

test("the nearest handler answers", async () => {
  expect(await statusesOf("advice")).toEqual([404, 504]);
  const faults = [{ endpoint: "GET citycare.test/patients/{id}", failureRate: 1 }];
  expect((await statusesOf("advice", { faults }))[0]).toBe(502);
});

test("a router serves WebFlux alone, and takes its first match", async () => {
  expect(await statusesOf("routes")).toEqual([200, 404]);
  expect(await statusesOf("routes", { server: "mvc" })).toEqual([404, 404]);
  expect((await tryOut(examples.shadowed)).answers[0][1]).toBe("The ward all");
});

test("a filter's error bypasses the exception handler", async () => {
  expect(await statusesOf("filter")).toEqual([401, 200]);
  expect((await tryOut(examples.filter)).printed).toEqual([]);
});

test("a catch-all handler leaks an address, and takes Spring's own errors", async () => {
  const { answers } = await tryOut(examples["catch-all"]);
  expect(answers.map(([status, body]) => [status, body])).toEqual([
    [500, expect.stringContaining("http://citycare.test")],
    [500, expect.stringContaining("400 BAD_REQUEST")],
    [500, expect.stringContaining('404 NOT_FOUND "No static resource')],
  ]);
});

test("a handler's plain text is a 200", async () => {
  expect(await statusesOf("no-status")).toEqual([200]);
});
