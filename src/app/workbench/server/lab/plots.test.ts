import { expect, it } from "vitest";
import { run } from "../../../../runner/run.ts";
import { SERVER_KINDS } from "../../../../trace/scenario.ts";
import type { Trace } from "../../../../trace/trace.ts";
import { compare } from "./plots.ts";

async function compareServers(source: string) {
  const load = [{ method: "GET", path: "/", users: 300, over: 0 }];
  const traces: Trace[] = [];
  for (const server of SERVER_KINDS)
    traces.push(await run({ language: "typescript", source }, { server, load, mostEvents: 0 }));
  return compare(traces, load.length);
}

it("draws each server's run on shared scales", async () => {
  const { span, columns } = await compareServers(
    `app.get("/", async () => await Mono.delay(Duration.ofMillis(400)).block());`,
  );
  const [mvc, virtual, webflux] = columns;
  expect(span).toBe(1000);
  expect(columns.map(({ latency }) => latency.top)).toEqual([800, 800, 800]);
  expect(mvc.queue.series[0].values.slice(19, 21)).toEqual([100, 0]);
  expect([mvc.busy.top, virtual.busy.top, webflux.busy.top]).toEqual([200, 300, 4]);
  // 200 answers in the 20 ms from 400 ms on.
  expect(mvc.throughput.series[0].values[20]).toBe(10_000);
  expect(webflux.trouble).toMatch(/^300 × 500, IllegalStateException: block\(\)/);
});

it("says why there is nothing to draw", async () => {
  const { columns } = await compareServers("");
  expect(columns[0]).toMatchObject({
    total: { users: 0 },
    trouble: expect.stringContaining("no endpoint"),
  });
});
