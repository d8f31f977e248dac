import { describe, expect, test } from "vitest";
import { diagramOf, runOf } from "../testing/runs.ts";
import { SAMPLES } from "../testing/samples.ts";
import type { DiagramOptions } from "../layout/diagram.ts";
import type { Row, Span } from "./row.ts";
import type { ViewName } from "./views.ts";

async function rowsOf(source: string, view: ViewName, options?: Partial<DiagramOptions>) {
  return diagramOf([await runOf(source)], view, options).rows.map(({ row }) => row);
}

const extent = ({ from, to, labels }: Span) => `${from.at}-${to.at} ${labels?.at(-1)}`;
const story = ({ marks }: Row) => marks.map(({ label, shape }) => label ?? shape);
const named = (rows: Row[], label: string) => rows.find((row) => row.label.startsWith(label))!;

describe("requests", () => {
  test("the calls that an endpoint makes stand beneath it", async () => {
    const rows = await rowsOf(SAMPLES.compare, "requests");
    expect(rows.map(({ depth, label, spans }) => [depth, label, extent(spans[0])])).toEqual([
      [0, "GET /cinema/compare", "0-200 200"],
      [1, "GET /ratings/monsoon-express", "0-120 200"],
      [1, "GET /ratings/silent-orbit", "0-200 200"],
    ]);
  });

  test("attempts share a row with their pauses", async () => {
    const [menu, eta] = await rowsOf(SAMPLES.retried, "requests");
    expect(menu.spans.map(extent)).toEqual([
      "0-100 503",
      "100-300 200 ms",
      "300-400 503",
      "400-600 200 ms",
      "600-700 200",
    ]);
    expect(eta.spans.map(extent)).toEqual(["0-250 200"]);
  });

  test("a second subscription, or a second call within one attempt, is not a retry", async () => {
    expect(await rowsOf(SAMPLES.bookedTwice, "requests")).toHaveLength(2);
    const twice = SAMPLES.bookedTwice.replace(
      /await[^]*/,
      "Flux.concat(booking, booking).retry(1).subscribe();",
    );
    const captions = (await rowsOf(twice, "requests")).map(({ caption }) => caption);
    expect(captions).toEqual(Array(2).fill("1 attempt, no retry · cinego.test"));
  });

  test("a timeout's bracket covers one attempt or all, as it stands above or below the retry", async () => {
    const [below] = await rowsOf(SAMPLES.timeoutBelowRetry, "requests");
    expect(below.spans.map(extent)).toEqual(["0-1000 cancelled"]);
    expect(below.brackets![0].map(({ labels }) => labels![0])).toEqual(["timeout 1 s, ran out"]);

    const [above] = await rowsOf(SAMPLES.timeoutAboveRetry, "requests");
    expect(above.brackets!.map((level) => level.map(extent))).toEqual([
      ["0-1000 1 s", "1200-2200 1 s", "2400-3400 1 s"],
      ["0-3400 within 5 s"],
    ]);
    expect(above.brackets![1][0].labels![0]).toBe("timeout 5 s, not reached");
  });

  test("a thousand requests fold into one row, which unfolds", async () => {
    const [crowd, ...others] = await rowsOf(SAMPLES.fullPool, "requests");
    expect(others).toEqual([]);
    expect(crowd).toMatchObject({ label: "GET /users/…", caption: "1,000 requests" });
    expect(crowd.load!.summary).toBe("up to 500 at once · 500 queued · 1,000 got 200");

    const folds = new Map([[`0:${crowd.fold!.key}`, true]]);
    const open = await rowsOf(SAMPLES.fullPool, "requests", { folds });
    expect(open).toHaveLength(1001);
    expect(open.at(-1)!.spans[0]).toMatchObject({ queuedUntil: 300, to: { at: 600 } });
  });
});

describe("marbles", () => {
  test("a simple program has a lane for each stage, and detail only on request", async () => {
    const [, ...lanes] = await rowsOf(SAMPLES.simple, "marbles");
    expect(lanes.map(story)).toEqual([
      ["subscribe", "1", "2", "3", "4", "complete"],
      ["subscribe", "2", "4", "complete"],
      ["subscribe", "20", "40", "complete"],
    ]);
    const detailed = await rowsOf(SAMPLES.simple, "marbles", { demand: true, assembly: true });
    expect(story(detailed[3])).toEqual(["assemble", "subscribe", "∞", "20", "40", "complete"]);
  });

  test.each([
    ["neverSubscribed", "map", "never subscribed"],
    ["neverSubscribed", "Mono.zip", "empty"],
    ["eagerFallback", "switchIfEmpty", "cached"],
    ["emptyZip", "Mono.delay", "cancelled"],
    ["dropped", "onBackpressureDrop", "dropped 1"],
    ["waiting", "collectList", "still waiting"],
  ] as const)("in %s, the lane of %s says %s", async (sample, lane, label) => {
    expect(story(named(await rowsOf(SAMPLES[sample], "marbles"), lane))).toContain(label);
  });

  test("inner publishers are nested above the stage that merges them, and fold", async () => {
    const outline = (rows: Row[]) =>
      rows.slice(1).map(({ depth, label }) => "  ".repeat(depth) + label.split("(")[0]);
    const rows = await rowsOf(SAMPLES.inner, "marbles");
    const inner = ["  Mono.delay", "  map"];
    expect(outline(rows)).toEqual(["Flux.just", ...inner, ...inner, ...inner, "flatMap"]);

    const folds = new Map([[`0:${rows[2].fold!.key}`, false]]);
    const folded = await rowsOf(SAMPLES.inner, "marbles", { folds });
    expect(folded).toHaveLength(rows.length - 1);
    expect(story(folded[2])).toContain("after 300");
  });

  test("a thousand inner publishers are one row", async () => {
    const rows = await rowsOf(SAMPLES.lunchRush, "marbles");
    expect(rows).toHaveLength(5);
    expect(named(rows, "1,000 inner publishers").load!.peakRunning).toBe(256);
  });

  test("an error status that led to no error signal is shown in its lane", async () => {
    const endpoint = "GET citycare.test/wards/{ward}/beds";
    const run = await runOf(SAMPLES.swallowedStatus, {
      faults: [{ endpoint, failFirst: 1, failure: "empty-error", status: 500 }],
    });
    const rows = diagramOf([run], "marbles").rows.map(({ row }) => row);
    expect(story(named(rows, "GET"))).toEqual([
      "subscribe",
      "status 500",
      "onStatus: empty",
      "empty",
    ]);
  });

  test("a publisher as a value is a warning only if nothing subscribes to it", async () => {
    const nested = "Mono.just(1).map((n) => Mono.just(n))";
    const toneAfter = async (rest: string) =>
      named(await rowsOf(nested + rest, "marbles"), "map").marks[1].tone;
    expect(await toneAfter(".subscribe()")).toBe("warning");
    expect(await toneAfter(".flatMap((inner) => inner).subscribe()")).toBe("value");
  });

  test("a lane that outlasts a cut recording is not said to be waiting", async () => {
    const rows = await rowsOf(SAMPLES.cut, "marbles");
    expect(named(rows, "map").marks.at(-1)!.shape).toBe("cut");
  });
});

describe("threads", () => {
  test("a thread that is never released says so", async () => {
    const source =
      "Mono.just(1).publishOn(Schedulers.boundedElastic()).map(async () => await Mono.never().block()).subscribe();";
    const rows = await rowsOf(source, "threads");
    expect(story(named(rows, "boundedElastic-1")).at(-1)).toBe("still held");
  });

  test("a hold is an error only on a thread that must not block, and shows who waited", async () => {
    const rows = await rowsOf(SAMPLES.heldEventLoop, "threads");
    expect(named(rows, "main").spans).toMatchObject([{ tone: "warning", to: { at: 200 } }]);
    const single = named(rows, "single-1");
    expect(single.spans.map(extent)).toEqual([
      "100-350 250 ms",
      "350-600 250 ms",
      "600-850 250 ms",
    ]);
    expect(single.spans[0].tone).toBe("error");
    expect(single.brackets![0][0].from.at).toBe(200);
  });
});

describe("stores and breakers", () => {
  const FILMS = 'const films = reactiveRepository(record("Film", { id: Number, title: String }));';

  test("an endpoint's calls stand beneath it in order, and statements beneath their transaction", async () => {
    const rows = await rowsOf(
      `${FILMS}
      const cache = new ReactiveStringRedisTemplate().opsForValue();
      const load = TransactionalOperator.create().transactional(films.count());
      app.get("/count", () => cache.get("count").then(load));
      await curl("/count");`,
      "requests",
    );
    expect(rows.map(({ depth, label, spans }) => [depth, label, extent(spans[0])])).toEqual([
      [0, "GET /count", "0-21 200"],
      [1, "get count", "0-1 miss"],
      [1, "transactional", "1-21 committed"],
      [2, "count()", "1-21 0"],
    ]);
  });

  test("many statements fold, and show the queue for the pool", async () => {
    const source = `${FILMS} Flux.range(1, 25).flatMap((id) => films.findById(id)).subscribe();`;
    const [crowd, ...rest] = await rowsOf(source, "requests");
    expect(crowd.load?.summary).toBe("up to 10 at once · 15 queued · 25 × no rows");
    expect(rest).toEqual([]);
  });

  test("a breaker shows how far it is from judging", async () => {
    const [state, calls] = await rowsOf(
      `const guard = CircuitBreakerOperator.of(CircuitBreaker.ofDefaults("beds"));
      const call = Mono.error(new IOException()).transformDeferred(guard).onErrorComplete();
      Flux.interval(Duration.ofMillis(10)).take(20).concatMap(() => call).subscribe();`,
      "requests",
    );
    expect(state.spans.map(({ labels }) => labels![0])).toEqual(["CLOSED · 20 of 100 calls"]);
    expect(story(calls)).toEqual(Array(20).fill("error"));
  });
});
