import { expect, test } from "vitest";
import { run } from "../../runner/run.ts";

const typescript = (source: string) => run({ language: "typescript", source });

test("a failed test is recorded at its line, and the program goes on", async () => {
  const trace = await typescript(`await test("one", async () => {
      await Thread.sleep(10);
      await StepVerifier.create(Mono.delay(Duration.ofMillis(5))).expectNext(1).verifyComplete();
    });
    await test("two", () => assertThat([1, 2]).contains(2));`);
  expect(trace.outcome).toBe("completed");
  expect(trace.tests).toMatchObject([
    {
      name: "one",
      status: "failed",
      message: 'expectation "expectNext(1)" failed (expected value: 1; actual value: 0)',
      line: 3,
      end: 15,
    },
    { name: "two", status: "passed", line: 5 },
  ]);
});

test("outside a test, a failed StepVerifier fails the run", async () => {
  const trace = await typescript("await StepVerifier.create(Flux.just(1)).verifyComplete();");
  expect(trace).toMatchObject({ outcome: "failed", tests: [{ status: "failed", isLoose: true }] });
  expect(trace.error?.message).toContain("expected: onComplete(); actual: onNext(1)");
});

test("a test that hangs stands as failed", async () => {
  const trace = await typescript(`await test("hangs", async () => {
    await StepVerifier.withVirtualTime(() => Mono.delay(Duration.ofHours(1))).expectNext(0).verifyComplete();
  });`);
  expect(trace).toMatchObject({ outcome: "stopped", tests: [{ status: "failed" }] });
});

test("virtual time takes no time, and gives the real schedulers back", async () => {
  const trace = await typescript(`
    const day = Duration.ofDays(1);
    const cached = () => {
      let calls = 0;
      const value = Mono.fromCallable(() => ++calls).cache(Duration.ofHours(1));
      return Flux.concat(value, value, value.delaySubscription(day));
    };
    await StepVerifier.withVirtualTime(cached).expectNext(1, 1).thenAwait(day).expectNext(2).verifyComplete();
    await Mono.delay(Duration.ofMillis(7)).block();`);
  expect(trace).toMatchObject({ outcome: "completed", duration: 7 });
});

test("a missing await on a verification that waits is reported", async () => {
  const trace = await typescript(`
    StepVerifier.create(Mono.delay(Duration.ofMillis(5))).expectNext(0).verifyComplete();
    console.log("passed");`);
  expect(trace.error?.message).toContain("A missing await");
});

test("an endless stream that a test leaves open is closed after it", async () => {
  const trace = await typescript(`
    app.get("/ticks", () => Flux.interval(Duration.ofMillis(10)));
    await test("begins", async () => {
      const request = WebTestClient.bindToServer().build().get().uri("/ticks");
      (await request.accept(MediaType.APPLICATION_NDJSON).exchange()).expectStatus().isOk();
    });`);
  expect(trace).toMatchObject({ outcome: "completed", tests: [{ status: "passed" }] });
});

test("Java's tests need no imports, take the place of main, and can mock a repository", async () => {
  const source = `
    record Film(@Id Long id, String title) {}
    interface Films extends ReactiveCrudRepository<Film, Long> {}
    @Service class Titles {
      @Autowired Films films;
      Mono<String> of(long id) { return films.findById(id).map(Film::title); }
      public static void main(String[] args) { System.out.println("main"); }
    }
    @SpringBootTest class TitlesTest {
      @MockitoBean Films films;
      @Autowired Titles titles;
      @Test void found() {
        when(films.findById(1L)).thenReturn(Mono.just(new Film(1L, "Silent Orbit")));
        StepVerifier.create(titles.of(1)).expectNext("Silent Orbit").verifyComplete();
      }
      @Test void unstubbed() { titles.of(1); }
      @Test @Disabled void later() { fail(); }
    }`;
  const trace = await run({ language: "java", source });
  expect(trace.console).toEqual([]);
  expect(Object.fromEntries(trace.tests!.map(({ name, status }) => [name, status]))).toEqual({
    "found()": "passed",
    "unstubbed()": "failed",
    "later()": "skipped",
  });
});

test.each([
  [false, 200],
  [true, 500],
])(
  "with the BlockHound switch %s, a sleep on the event loop answers %i",
  async (blockHound, status) => {
    const source = 'app.get("/", async () => { await Thread.sleep(10); return "slept"; });';
    const calls = [{ method: "GET", path: "/" }];
    const trace = await run(
      { language: "typescript", source },
      { server: "webflux", blockHound, calls },
    );
    expect(trace.exchanges[0].status).toBe(status);
  },
);
