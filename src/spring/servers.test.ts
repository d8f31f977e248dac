// Java's side is compared with the real libraries in conformance/cases/{http,load}.
import { describe, expect, it } from "vitest";
import { run } from "../runner/run.ts";
import { summarizeLoad } from "../trace/load.ts";
import { type Scenario, SERVER_KINDS, type Traffic } from "../trace/scenario.ts";
import type { Trace } from "../trace/trace.ts";

const play = (source: string, scenario?: Scenario) =>
  run({ language: "typescript", source }, scenario);
const boot = (source: string, properties: string, scenario?: Scenario) =>
  run({ language: "java", source, properties }, scenario);

function printed({ console, error }: Trace, source = "program"): string[] {
  expect(error).toBeUndefined();
  return console.filter((entry) => entry.source === source).map(({ at, text }) => `${at} ${text}`);
}

const SHOW = `const show = async (path, options) => {
  const { status, body } = await curl(path, options);
  console.log(status, body);
};`;

describe("the server switch", () => {
  const WHERE = `app.get("/", () => Thread.currentThread().getName()); console.log((await curl("/")).body);`;
  const CONTROLLER = `@RestController class Home { @GetMapping("/") String home() { return "hi"; } }`;

  it.each([
    ["mvc", "0 http-nio-8080-exec-1"],
    ["virtual-threads", "0 tomcat-handler-0"],
    ["webflux", "0 reactor-http-nio-1"],
  ] as const)("runs a handler on the threads of %s", async (server, line) => {
    expect(printed(await play(WHERE, { server }))).toEqual([line]);
  });

  it("wins over the properties, and says so", async () => {
    const properties = "spring.main.web-application-type=reactive";
    expect((await boot(CONTROLLER, properties)).server?.kind).toBe("webflux");
    const trace = await boot(CONTROLLER, properties, { server: "mvc" });
    expect(trace.server).toMatchObject({ kind: "mvc", threads: 200 });
    expect(printed(trace, "framework")).toEqual([expect.stringContaining("and wins")]);
  });

  it("refuses a kind of application that Spring Boot does not know", async () => {
    const { error } = await boot(CONTROLLER, "spring.main.web-application-type=netty");
    expect(error?.message).toContain("servlet, reactive or none");
  });
});

describe("on WebFlux", () => {
  const onWebFlux = (source: string) => play(SHOW + source, { server: "webflux" });

  it.each([
    ["UNAUTHORIZED", 401, "served"],
    ["FORBIDDEN", 403, ""],
  ])("after a filter has set %s, the answer is %i %j", async (name, status, body) => {
    const { exchanges } = await onWebFlux(`
      app.get("/", () => "served");
      app.filter((exchange, chain) => {
        exchange.getResponse().setStatusCode(HttpStatus.${name});
        return chain.filter(exchange);
      });
      await curl("/");`);
    expect([exchanges[0].status, exchanges[0].responseBody ?? ""]).toEqual([status, body]);
  });

  it("a caller that hangs up cancels the call downstream", async () => {
    const { exchanges } = await onWebFlux(`
      app.get("/", () => WebClient.create("http://cinego.test").get().uri("/ratings/slow-film")
        .retrieve().bodyToMono(Rating));
      await curl("/", { maxTime: Duration.ofMillis(300) });`);
    expect(exchanges.map(({ ending, end }) => [ending, end])).toEqual([
      ["cancelled", 300],
      ["cancelled", 300],
    ]);
  });

  it("an endless Flux stops when its reader has had enough", async () => {
    const trace = await onWebFlux(`
      app.get("/", () => Flux.range(1, 2_000_000_000));
      console.log(await WebClient.create("http://localhost:8080").get().accept(MediaType.APPLICATION_NDJSON)
        .retrieve().bodyToFlux(Number).take(3).collectList().block());`);
    expect(printed(trace)).toEqual(["0 [1, 2, 3]"]);
  });

  it("an answer that is ready waits for its frozen event loop", async () => {
    const call = { method: "GET", over: 0 };
    const trace = await play(
      `app.get("/ready", () => Mono.delay(Duration.ofMillis(100)));
       app.get("/sleep", async () => await Thread.sleep(1000));`,
      {
        server: "webflux",
        load: [
          { ...call, path: "/ready", users: 1 },
          { ...call, path: "/sleep", users: 4, after: 10 },
        ],
      },
    );
    expect(summarizeLoad(trace, 0).max).toBe(1010);
  });

  it("a filter's Context reaches a functional endpoint, and its errors an ordered handler", async () => {
    const trace = await onWebFlux(`
      app.filter((exchange, chain) => chain.filter(exchange).contextWrite(Context.of("id", "r1")));
      app.routes(RouterFunctions.route().path("/api", (api) => api
        .GET("/id", () => Mono.deferContextual((context) => ServerResponse.ok().bodyValue(context.get("id"))))
        .GET("/broken", () => Mono.error(new IllegalStateException("secret")))).build());
      app.webExceptionHandler(-2, (exchange) => {
        const response = exchange.getResponse();
        response.setStatusCode(HttpStatus.BAD_GATEWAY);
        return response.writeWith(Mono.just(response.bufferFactory().wrap("Sorry")));
      });
      await show("/api/id");
      await show("/api/broken");`);
    expect(printed(trace)).toEqual(["0 200 r1", "0 502 Sorry"]);
  });

  it("a functional endpoint must give a ServerResponse", async () => {
    const { error } = await onWebFlux(`
      app.routes(RouterFunctions.route().GET("/", () => Mono.just("text")).build());
      await show("/");`);
    expect(error?.message).toContain("must give a ServerResponse");
  });
});

it("Spring MVC ignores functional endpoints, and the console says why", async () => {
  const trace = await play(`
    app.routes(RouterFunctions.route().GET("/", () => ServerResponse.ok().build()).build());
    console.log((await curl("/")).status);`);
  expect(printed(trace)).toEqual(["0 404"]);
  expect(printed(trace, "framework")).toEqual([expect.stringContaining("runs on Spring MVC")]);
});

it.each(SERVER_KINDS)("on %s, a body that breaks its constraints is a 400", async (server) => {
  const trace = await play(
    `app.post("/", (request) => Valid(request.body(Review), { user: NotBlank(), stars: [Min(1), Max(5)] }).user);
     for (const stars of [5, 6]) console.log((await curl("/", { body: { user: "asha", stars } })).status);`,
    { server },
  );
  expect(printed(trace)).toEqual(["0 200", "0 400"]);
});

it("the exception handler for the nearest class answers", async () => {
  const trace = await play(`${SHOW}
    app.get("/", () => Mono.error(new IllegalStateException("busy")));
    app.exceptionHandler(Exception, () => "any");
    app.exceptionHandler(RuntimeException, (error) => ResponseEntity.status(503).body(error.getMessage()));
    await show("/");`);
  expect(printed(trace)).toEqual(["0 503 busy"]);
});

describe("@Async", () => {
  const AUDIT = `
    @Service class Audit {
      @Async void note() { throw new IllegalStateException(Thread.currentThread().getName()); }
    }
    @Component class Start implements CommandLineRunner {
      @Autowired Audit audit;
      public void run(String... args) {
        try { audit.note(); } catch (IllegalStateException error) { System.out.println(error.getMessage()); }
      }
    }`;

  it("does nothing without @EnableAsync", async () => {
    expect(printed(await boot(AUDIT, ""))).toEqual(["0 main"]);
  });

  it("only logs what a void method throws", async () => {
    const trace = await boot(`@EnableAsync @Configuration class Setup {} ${AUDIT}`, "");
    expect(printed(trace)).toEqual([]);
    expect(printed(trace, "framework")).toEqual([
      expect.stringContaining("IllegalStateException: task-1"),
    ]);
  });

  it("refuses to ignore an executor of the program's own", async () => {
    const setup = `@EnableAsync @Configuration class Setup {
      @Bean Executor taskExecutor() { return Executors.newFixedThreadPool(50); }
    }`;
    const { error } = await boot(`${setup} ${AUDIT}`, "");
    expect(error?.message).toContain("an Executor bean of its own is not simulated");
  });

  it("has eight threads, behind which a ninth call waits", async () => {
    const trace = await play(`
      const work = Async(async () => await Thread.sleep(100));
      await CompletableFuture.allOf(...Array.from({ length: 9 }, () => work())).join();
      console.log("done");`);
    expect(printed(trace)).toEqual(["200 done"]);
  });
});

describe("a load", () => {
  const ENDPOINTS = `
    const rest = new RestTemplate();
    app.get("/sleep", async () => await Thread.sleep(1000));
    app.get("/delay", () => Mono.delay(Duration.ofSeconds(1)));
    app.get("/slow", async () => await rest.getForObject("http://cinego.test/ratings/slow-film", Rating));
    app.get("/quick", () => "ok");`;
  const crowd = (path: string, users: number, more?: Partial<Traffic>): Traffic => ({
    method: "GET",
    path,
    users,
    over: 0,
    ...more,
  });
  const send = (server: Scenario["server"], ...load: Traffic[]) =>
    play(ENDPOINTS, { server, load, mostEvents: 0 });

  it.each([
    ["mvc", "/sleep", { succeeded: 1000, p50: 3000, max: 5000, peakBusy: 200, peakQueue: 800 }],
    ["virtual-threads", "/sleep", { succeeded: 1000, max: 1000, peakBusy: 1000, peakQueue: 0 }],
    ["webflux", "/sleep", { succeeded: 40, gaveUp: 960, peakBusy: 4, peakQueue: 996 }],
    ["webflux", "/delay", { succeeded: 1000, max: 1000, peakBusy: 0, throughput: 1000 }],
    ["mvc", "/delay", { succeeded: 1000, max: 1000, peakBusy: 0 }],
  ] as const)("of 1,000 on %s at %s", async (server, path, figures) => {
    const trace = await send(server, crowd(path, 1000, { patience: 10_500 }));
    expect(trace.error).toBeUndefined();
    expect(summarizeLoad(trace)).toMatchObject(figures);
  });

  it.each([
    ["mvc", 2900],
    ["virtual-threads", 0],
  ] as const)(
    "on a slow dependency makes another endpoint wait, on %s, for %i ms",
    async (server, max) => {
      const trace = await send(server, crowd("/slow", 200), crowd("/quick", 1, { after: 100 }));
      expect(summarizeLoad(trace, 1)).toMatchObject({ succeeded: 1, max });
    },
  );

  it.each([
    [crowd("/quick", 10_001), "may have 10,000 users"],
    [crowd("/quick", 1.5), "whole number of users"],
    [crowd("/quick", 1, { over: -1 }), "0 or more"],
    [crowd("http://cinego.test/ratings", 1), "own endpoints"],
  ])("is refused if it cannot be sent (%#)", async (traffic, reason) => {
    expect((await send("mvc", traffic)).error?.message).toContain(reason);
  });

  it("needs an endpoint", async () => {
    const { error } = await play("", { load: [crowd("/", 1)] });
    expect(error?.message).toContain("has no endpoint");
  });
});

describe("a blocking client", () => {
  const RATING = `RestClient.create("http://cinego.test").get().uri("/ratings/silent-orbit").retrieve()`;

  it("holds its thread at its line", async () => {
    const { events, exchanges } = await play(`\nawait ${RATING}.body(Rating);`);
    expect(events.find(({ kind }) => kind === "hold")).toMatchObject({
      call: "RestClient.body()",
      line: 2,
    });
    expect(exchanges).toMatchObject([{ line: 2, end: 200, responseTimeout: 10_000 }]);
  });

  it("must be awaited", async () => {
    const { error } = await play(
      `const rating = ${RATING}.body(Rating); console.log(rating.stars);`,
    );
    expect(error?.message).toContain("A missing await: RestClient.body()");
  });

  it("gives up connecting in time", async () => {
    const trace = await play(
      `const factory = new SimpleClientHttpRequestFactory();
       factory.setConnectTimeout(500);
       try { await new RestTemplate(factory).getForObject("http://cinego.test/ratings", String); }
       catch (error) { console.log(error.name, error.getCause().getMessage()); }`,
      { faults: [{ endpoint: "GET cinego.test/ratings", connectTime: 2000 }] },
    );
    expect(printed(trace)).toEqual(["500 ResourceAccessException Connect timed out"]);
  });

  it("works behind an HTTP interface, but not for a Mono", async () => {
    const trace = await play(`
      const Ratings = HttpExchange("/ratings", {
        find: GetExchange("/{movie}", entityOf(Rating), PathVariable("movie")),
        later: GetExchange("", monoOf(String)),
      });
      const adapter = RestClientAdapter.create(RestClient.create("http://cinego.test"));
      const ratings = HttpServiceProxyFactory.builderFor(adapter).build().createClient(Ratings);
      console.log((await ratings.find("silent-orbit")).getBody().stars);
      ratings.later();`);
    expect(trace.console[0].text).toBe("3.9");
    expect(trace.error?.message).toContain("needs a WebClientAdapter");
  });
});

it.each(["create", "builder"])("RestClient.%s refuses a RestTemplate by name", async (method) => {
  const { error } = await play(`RestClient.${method}(new RestTemplate());`);
  expect(error?.message).toBe(
    "Making a RestClient from a RestTemplate is not simulated in Fluxlab.",
  );
});

it.each([
  ["new ResponseStatusException(HttpStatus.NOT_FOUND)", "completed"],
  [`new IllegalStateException("broken")`, "failed"],
])("an MVC stream that meets %s after its first element is %s", async (error, ending) => {
  const trace = await play(`
    app.get("/", () => Flux.just("first").concatWith(Mono.error(${error}).delaySubscription(Duration.ofMillis(10))));
    WebClient.create("http://localhost:8080").get().retrieve().bodyToMono(String)
      .subscribe(() => console.log("completed"), () => console.log("failed"));`);
  expect(printed(trace)).toEqual([`10 ${ending}`]);
});
