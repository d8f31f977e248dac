import { describe, expect, test } from "vitest";
import { runOf } from "../testing/runs.ts";
import { SAMPLES } from "../testing/samples.ts";
import { compareRuns } from "./compare.ts";
import { describeCut } from "./describe.ts";
import { detailsOf } from "./details.ts";
import { findingsOf } from "./findings.ts";

describe("why did this happen?", () => {
  test("a cancelled request goes back to the timeout", async () => {
    const details = detailsOf(await runOf(SAMPLES.timeoutBelowRetry), {
      kind: "exchange",
      exchange: 0,
    });
    expect(details.title).toBe("GET /ratings/slow-film was cancelled after 1 s.");
    expect(details.causes!.links[1].text).toMatch(/timeout\(.*\) ran out and cancelled retryWhen/);
    expect(details.messages[0].text).toMatch(/^GET http:\/\/cinego.test\/ratings\/slow-film\n/);
    expect(details.messages[1].text).toBe("No response came.");
  });

  test("a second attempt goes back to the first one's 503", async () => {
    const run = await runOf(SAMPLES.retried);
    const second = run.trace.exchanges.find(({ start }) => start === 300)!;
    const { links } = detailsOf(run, { kind: "event", step: second.step }).causes!;
    expect(links.find(({ at }) => at === 100)!.text).toContain("ServiceUnavailable");
  });

  test("a wait is traced to the source that never ended", async () => {
    const run = await runOf(SAMPLES.waiting);
    expect(detailsOf(run, findingsOf(run)[0].target).reason).toMatch(/^Flux.never had neither/);
  });

  test("a stage that never ran names its line", async () => {
    const run = await runOf(SAMPLES.neverSubscribed);
    expect(detailsOf(run, findingsOf(run)[0].target)).toMatchObject({
      title: "map was built, but never subscribed.",
      line: 2,
    });
  });
});

test.each([
  ["simple", []],
  ["compare", []],
  ["eagerFallback", []],
  ["neverSubscribed", ["1 chain never subscribed", "1 chain completed empty"]],
  ["timeoutBelowRetry", ["1 chain failed: TimeoutException", "1 request cancelled"]],
  ["retried", ["2 requests failed"]],
  ["waiting", ["1 chain still waiting"]],
  ["dropped", ["4 values dropped"]],
  ["heldEventLoop", ["non-blocking threads held 3 times"]],
] as const)("what is worth a look in %s", async (sample, expected) => {
  expect(findingsOf(await runOf(SAMPLES[sample])).map(({ text }) => text)).toEqual(expected);
});

describe("comparison", () => {
  test("calls made together are faster than calls made in turn, and give the same", async () => {
    const differences = compareRuns(await runOf(SAMPLES.together), await runOf(SAMPLES.inTurn));
    expect(differences).toMatchObject([
      { current: "300 ms", pinned: "650 ms", verdict: "350 ms faster" },
      { current: "3 · 3 at once", pinned: "3 · one at a time", verdict: "the same ones" },
      { current: "120", pinned: "120", verdict: "the same" },
    ]);
  });

  test("names the extra requests and the first result that differs", async () => {
    const [above, below] = [
      await runOf(SAMPLES.timeoutAboveRetry),
      await runOf(SAMPLES.timeoutBelowRetry),
    ];
    expect(compareRuns(above, below)).toMatchObject([
      { verdict: "2.4 s slower" },
      { verdict: "2 more", note: "+ GET /ratings/slow-film" },
      { verdict: "different", pinned: "TimeoutException" },
    ]);
  });
});

test("only a cut trace has a notice", async () => {
  expect(describeCut(await runOf(SAMPLES.cut))).toMatch(/[\d,]+ events from 0 ms on are left out/);
  expect(describeCut(await runOf(SAMPLES.simple))).toBeUndefined();
});
