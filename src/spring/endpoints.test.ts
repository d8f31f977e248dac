import { describe, expect, test } from "vitest";
import { run } from "../runner/run.ts";
import type { Scenario } from "../trace/scenario.ts";

const APPLICATION = `
const ratings = WebClient.create("http://cinego.test/ratings");
const citycare = WebClient.create("http://citycare.test");
const tiffinbox = WebClient.create("http://tiffinbox.test");
const rating = (movie) => ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);
const tiffin = (path) => tiffinbox.get().uri(path).retrieve();

app.get("/rating/{movie}", (request) => rating(request.pathVariable("movie")));
app.get("/top", () =>
  ratings.get().retrieve().bodyToFlux(Rating).take(2).map((each) => each.movie).collectList());
app.get("/compare/{a}/{b}", (request) =>
  Mono.zip(rating(request.pathVariable("a")), rating(request.pathVariable("b")))
    .map((pair) => [pair.getT1(), pair.getT2()].map((r) => r.movie + " " + r.stars).join(" vs ")));
app.get("/safe/{movie}", (request) =>
  ratings.get().uri("/{movie}", request.pathVariable("movie")).retrieve()
    .onStatus((status) => status.is4xxClientError(), () => Mono.error(new RuntimeException("none")))
    .bodyToMono(Rating)
    .timeout(Duration.ofSeconds(1))
    .map((r) => r.movie + " has " + r.stars + " stars")
    .onErrorReturn("Rating not available right now"));
app.post("/review/{movie}", (request) =>
  ratings.post().uri("/{movie}/reviews", request.pathVariable("movie"))
    .bodyValue(request.body(Review)).retrieve().toBodilessEntity()
    .map((response) => "Review saved, status " + response.getStatusCode()));
app.get("/desk/{ward}", (request) =>
  citycare.get().uri("/wards/{ward}/beds", request.pathVariable("ward")).retrieve()
    .bodyToMono(Beds).map((beds) => beds.free + " beds free in " + beds.ward));
app.get("/preview", () =>
  Mono.zip(
    tiffin("/kitchen/menu").bodyToMono(listOf(String))
      .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200))),
    tiffin("/kitchen/eta").bodyToMono(Number),
  ).map((pair) => "Today: " + pair.getT1().join(", ") + ". Delivery in " + pair.getT2() + " minutes."));
const parts = () => [
  tiffin("/users/1").bodyToMono(Customer).map((customer) => customer.name),
  tiffin("/users/1/orders").bodyToFlux(Order).count(),
  tiffin("/users/1/points").bodyToMono(Number),
];
app.get("/in-turn", async () => {
  const results = [];
  for (const part of parts()) results.push(await part.block());
  return results;
});
app.get("/zipped", () => Mono.zip(...parts()).map((all) => [all.getT1(), all.getT2(), all.getT3()]));
app.get("/cars", () => tiffin("/cars").bodyToFlux(Car));
`;

const play = (source: string, scenario?: Scenario) =>
  run({ language: "typescript", source }, scenario);

async function call(path: string, options = {}, scenario: Scenario = {}) {
  const trace = await play(APPLICATION, {
    ...scenario,
    calls: [{ method: "GET", path, ...options }],
  });
  expect(trace.error).toBeUndefined();
  const [incoming, ...outgoing] = trace.exchanges;
  return { trace, incoming, outgoing };
}

async function printed(source: string): Promise<string[]> {
  const trace = await play(source);
  expect(trace.error).toBeUndefined();
  return trace.console
    .filter(({ source }) => source === "program")
    .map(({ at, text }) => `${at} ${text}`);
}

describe("the course's endpoints", () => {
  test.each([
    ["/rating/monsoon-express", 120, '{"movie":"Monsoon Express","stars":4.3,"votes":1820}'],
    ["/rating/slow-film", 3000, '{"movie":"Slow Film","stars":4.0,"votes":12}'],
    ["/top", 100, '["Monsoon Express","Slow Film"]'],
    ["/compare/monsoon-express/silent-orbit", 200, "Monsoon Express 4.3 vs The Silent Orbit 3.9"],
    ["/safe/silent-orbit", 200, "The Silent Orbit has 3.9 stars"],
    ["/safe/ghost", 40, "Rating not available right now"],
    ["/safe/slow-film", 1000, "Rating not available right now"],
    ["/desk/icu", 90, "2 beds free in icu"],
    ["/preview", 700, "Today: Dal Rice, Paneer Thali. Delivery in 35 minutes."],
    ["/in-turn", 650, '["Asha",2,120]'],
    ["/zipped", 300, '["Asha",2,120]'],
  ])("%s answers at %i ms", async (path, end, responseBody) => {
    const { trace, incoming } = await call(path);
    expect(incoming).toMatchObject({
      status: 200,
      ending: "completed",
      end,
      responseBody,
      call: 0,
    });
    expect(trace.duration).toBe(end);
  });

  test("a review is saved once", async () => {
    const body = '{"user":"asha","stars":5}';
    const { trace, incoming } = await call("/review/silent-orbit", { method: "POST", body });
    expect(incoming).toMatchObject({ end: 80, responseBody: "Review saved, status 201 CREATED" });
    expect(trace.serviceRecords).toEqual([
      {
        at: 0,
        service: "cinego.test",
        kind: "review",
        data: { movie: "silent-orbit", user: "asha", stars: 5 },
      },
    ]);
  });

  test("an unhandled 404 becomes a 500, and the server's log names it", async () => {
    const { trace, incoming } = await call("/rating/ghost");
    expect(incoming).toMatchObject({ status: 500, end: 40, error: { name: "NotFound" }, line: 8 });
    expect(incoming.responseBody).toBe(
      '{"timestamp":"2026-01-01T09:00:00.040Z","status":500,"error":"Internal Server Error","path":"/rating/ghost"}',
    );
    expect(trace.console).toMatchObject([
      { source: "framework", text: expect.stringContaining("WebClientResponseException$NotFound") },
    ]);
  });

  test("the cars come as one list, or as 90 events", async () => {
    const { incoming: list } = await call("/cars");
    expect(list).toMatchObject({ respondedAt: 9000, end: 9000 });
    expect(JSON.parse(list.responseBody!)).toHaveLength(90);

    const { incoming: events } = await call("/cars", { headers: { Accept: "text/event-stream" } });
    expect(events.chunks.map(({ at }) => at)).toEqual(
      Array.from({ length: 90 }, (_, n) => 100 * (n + 1)),
    );
  });

  test("they answer from the scenario's data", async () => {
    const { incoming } = await call("/desk/icu", {}, { data: { freeBeds: { icu: 7 } } });
    expect(incoming.responseBody).toBe("7 beds free in icu");
  });
});

describe("the trace", () => {
  test("ties a request to its line, client, stage and caller, and shows its cancellation", async () => {
    const { trace, incoming, outgoing } = await call("/safe/slow-film");
    const [request] = outgoing;
    expect(request).toMatchObject({
      ending: "cancelled",
      sentAt: 0,
      end: 1000,
      line: 15,
      client: 0,
      serving: incoming.id,
    });
    expect(request.status).toBeUndefined();
    expect(trace.stages.map(({ name }) => name)).toEqual([
      "bodyToMono",
      "timeout",
      "map",
      "onErrorReturn",
    ]);
    expect(trace.stages[trace.subscriptions[request.subscription!].stage].detail).toBe(
      "GET /ratings/slow-film",
    );
    expect(trace.subscriptions[incoming.subscription!].subscriber).toEqual({
      name: "GET /safe/{movie}",
      line: 14,
    });
  });

  test("leads from an answer back to the call that asked for it", async () => {
    const { trace } = await call("/desk/icu");
    const phases: string[] = [];
    let step = trace.events.findLastIndex(({ kind }) => kind === "http");
    for (; step >= 0; step = trace.events[step].cause) {
      const event = trace.events[step];
      if (event.kind === "http") phases.unshift(`${event.exchange} ${event.phase}`);
    }
    expect(phases.join(", ")).toBe(
      "0 start, 0 sent, 1 start, 1 sent, 1 response, 1 chunk, 1 end, 0 response, 0 chunk, 0 end",
    );
  });

  test("notes an onStatus handler that made no error", async () => {
    const trace = await play(`
      WebClient.create("http://cinego.test/status/500").get().retrieve()
        .onStatus((status) => status.isError(), () => Mono.empty()).toBodilessEntity().subscribe();`);
    expect(trace.events.filter(({ kind }) => kind === "note")).toMatchObject([
      { text: "onStatus: empty" },
    ]);
  });

  test("blames the line at which a handler threw", async () => {
    const trace = await play(
      `app.get("/", () => {\n  throw new IllegalStateException("no");\n});\nawait curl("/");`,
    );
    expect(trace.exchanges).toMatchObject([{ status: 500, line: 2, error: { message: "no" } }]);
  });
});

describe("the server", () => {
  test("makes the 201st blocking request wait for one of Tomcat's threads", async () => {
    const trace = await play(`
      app.get("/slow", () => Thread.sleep(100));
      const slow = WebClient.create("http://localhost:8080/slow").get().retrieve().toBodilessEntity();
      await Flux.range(1, 201).flatMap(() => slow).blockLast();`);
    const incoming = trace.exchanges.filter(({ direction }) => direction === "incoming");
    expect(incoming.filter(({ end }) => end === 100)).toHaveLength(200);
    expect(incoming.at(-1)).toMatchObject({ start: 0, sentAt: 100, end: 200 });
  });

  test("frees the thread of a handler whose chain blocks as it is subscribed to", async () => {
    const lines = await printed(`
      app.get("/held", () => Mono.fromCallable(async () => { await Thread.sleep(100); return "held"; }));
      app.get("/quick", () => "quick");
      const local = WebClient.create("http://localhost:8080");
      const get = (path) => local.get().uri(path).retrieve().bodyToMono(String);
      Flux.merge(get("/held"), get("/quick").delaySubscription(Duration.ofMillis(10))).subscribe(console.log);`);
    expect(lines).toEqual(["10 quick", "100 held"]);
  });

  test("gives up on a Mono after 30 s, with a 503", async () => {
    const lines = await printed(`
      app.get("/never", () => Mono.never().doOnCancel(() => console.log("cancelled")));
      console.log((await curl("/never")).status);`);
    expect(lines).toEqual(["30000 cancelled", "30000 503"]);
  });

  test("tells a Flux of strings by its first element, and curl can hang up on it", async () => {
    const lines = await printed(`
      app.get("/ticks", () => Flux.interval(Duration.ofMillis(100)).map((n) => "t" + n));
      const { headers, body } = await curl("/ticks", { maxTime: Duration.ofMillis(250) });
      console.log(headers["content-type"], body);`);
    expect(lines).toEqual(["250 text/plain t0t1"]);
  });

  test("writes a publisher inside a value as Jackson does, without subscribing", async () => {
    const lines = await printed(`
      app.get("/", () => Flux.just(1).map((n) => Mono.just(n)));
      console.log((await curl("/")).body);`);
    expect(lines).toEqual(['0 [{"scanAvailable":true}]']);
  });

  test("refuses a path that is mapped twice", async () => {
    const { error } = await play(`app.get("/a", () => 1);\napp.get("/a", () => 2);`);
    expect(error).toMatchObject({ line: 2, message: expect.stringContaining("Ambiguous mapping") });
  });
});

describe("a client", () => {
  const CAUSE =
    ".retrieve().toBodilessEntity().subscribe(null, (error) => console.log(error.getCause().name));";

  test.each([
    ["http://cinema.test", "UnknownHostException"],
    ["https://cinego.test", "AnnotatedConnectException"],
    ["/ratings", "AnnotatedConnectException"],
  ])("that calls %s is told which hosts exist", async (url, cause) => {
    const trace = await play(`WebClient.create("${url}").get()${CAUSE}`);
    expect(trace.console.map(({ text }) => text)).toEqual([
      expect.stringContaining("http://cinego.test, http://citycare.test, http://tiffinbox.test"),
      cause,
    ]);
  });

  test("pays for connecting once, and gives up at its connect timeout", async () => {
    const faults = [{ endpoint: "GET cinego.test/ratings", connectTime: 500 }];
    const { exchanges } = await play(
      `const ratings = (millis) => WebClient.builder()
         .clientConnector(new ReactorClientHttpConnector(
           HttpClient.create().option(ChannelOption.CONNECT_TIMEOUT_MILLIS, millis)))
         .build().get().uri("http://cinego.test/ratings").retrieve().toBodilessEntity();
       await ratings(300).onErrorComplete().block();
       await ratings(1000).block();
       await ratings(1000).block();`,
      { faults },
    );
    expect(exchanges).toMatchObject([
      { end: 300, ending: "failed", error: { name: "ConnectTimeoutException" } },
      { start: 300, sentAt: 800, end: 900 },
      { start: 900, sentAt: 900, end: 1000 },
    ]);
  });

  test("may block in a filter or an onStatus handler", async () => {
    const lines = await printed(`
      WebClient.builder()
        .filter((request, next) => next.exchange(request))
        .filter(async (request, next) => { await Thread.sleep(5); return next.exchange(request); })
        .build().get().uri("http://cinego.test/status/404").retrieve()
        .onStatus(() => true, async (response) => { await Thread.sleep(100); return response.createException(); })
        .bodyToMono(String)
        .onErrorResume((error) => Mono.just(error.getResponseBodyAs(Object).status))
        .doOnNext(console.log)
        .then().subscribeOn(Schedulers.boundedElastic()).subscribe();`);
    expect(lines).toEqual(["125 404"]);
  });
});

test.each([
  ["get().retrieve().bodyToMono()", "A type is needed here"],
  [
    "get().retrieve().bodyToFlux(class Film {})",
    "Reading JSON into the class Film is not simulated",
  ],
  ["get().exchange()", "removed in Spring 7"],
  ['get().uri((builder) => builder.path("/x"))', "must end with build()"],
  ["post().body({ stars: 5 })", "use bodyValue()"],
  [
    "mutate().filter(() => {}).build().get().retrieve().toBodilessEntity().subscribe()",
    "Is a return missing?",
  ],
  [
    'get().retrieve().onStatus(() => true, () => new Error("x")).toBodilessEntity().subscribe()',
    "given to onStatus",
  ],
])("the mistake %s is explained", async (call, explanation) => {
  const { outcome, error } = await play(`WebClient.create("http://cinego.test").${call};`);
  expect(outcome).toBe("failed");
  expect(error!.message).toContain(explanation);
});
