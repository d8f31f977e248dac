import { expect, test } from "vitest";
import { tryOut, type Change } from "../../try-out.ts";
import { lesson } from "./lesson.ts";

const { examples } = lesson;

/** For each call, how long after its start each chunk of the answer came. */
async function chunkTimes(name: string, change?: Change) {
  const { trace } = await tryOut(examples[name], change);
  return trace.exchanges
    .filter(({ direction }) => direction === "incoming")
    .map(({ start, chunks }) => [...new Set(chunks.map(({ at }) => at - start))]);
}

test("cars are printed as they come, unless they are collected", async () => {
  const { printed, requests } = await tryOut(examples.read);
  expect(printed.map((line) => parseInt(line))).toEqual([100, 200, 300]);
  expect(requests[0].ending).toBe("cancelled");
  const collected = await tryOut(examples.read, { replace: ["take(3)", "$&.collectList()"] });
  expect(collected.printed.map((line) => parseInt(line))).toEqual([300]);
});

test("MVC collects an array and streams the other formats, and WebFlux streams all three", async () => {
  const spread = [100, 200, 300];
  expect(await chunkTimes("formats")).toEqual([[300], spread, spread]);
  expect((await chunkTimes("formats", { server: "webflux" }))[0]).toEqual(spread);
});

test("an event has its id, its name and its data", async () => {
  expect((await tryOut(examples.events)).answers[0][1]).toMatch(
    /^id: ?1\nevent: ?moved\ndata: ?\{"id":1,/,
  );
});

test("the catalogue is too large for a Mono, but not for a Flux", async () => {
  expect((await tryOut(examples.limit)).printed[0]).toContain(
    "DataBufferLimitException: Exceeded limit on max bytes to buffer : 262144",
  );
  const { printed } = await tryOut(examples.limit, {
    replace: [/bodyToMono[^]*length\)/, "bodyToFlux(Film).count()"],
  });
  expect(printed[0]).toContain("2000 films");
});

test("a stream that fails halfway keeps its 200, and is cut", async () => {
  const [call] = (await tryOut(examples.halfway)).trace.exchanges;
  expect(call).toMatchObject({ status: 200, ending: "failed" });
  expect(call.responseBody!.trim().split("\n")).toHaveLength(2);
});

test("sorting holds every car back", async () => {
  expect(await chunkTimes("sorted")).toEqual([[500]]);
  expect(await chunkTimes("sorted", { replace: [/\.sort.*\)/, ""] })).toEqual([
    [100, 200, 300, 400, 500],
  ]);
});

test("strings run together, unless they are collected", async () => {
  expect((await tryOut(examples.strings)).answers[0][1]).toBe("redwhiteblue");
  const { answers } = await tryOut(examples.strings, {
    replace: ["car.color)", "$&.collectList()"],
  });
  expect(answers[0][1]).toBe('["red","white","blue"]');
});
