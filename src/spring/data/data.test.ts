import { describe, expect, test } from "vitest";
import { run } from "../../runner/run.ts";
import type { Scenario } from "../../trace/scenario.ts";

const FILM = 'const Film = record("Film", { id: Number, title: String, stars: Double });';
const ROWS = 'rows: [{ title: "a", stars: 4 }, { title: "b", stars: 2 }, { title: "c", stars: 5 }]';

async function play(
  source: string,
  scenario?: Scenario,
  language: "java" | "typescript" = "typescript",
) {
  const whole = language === "java" ? source : `${FILM}\n${source}`;
  const trace = await run({ language, source: whole }, scenario);
  return { trace, printed: trace.console.map(({ at, text }) => `${at} ${text}`), ...trace.data! };
}

describe("a reactive repository", () => {
  test("answers derived finders on an event loop, and leaves its calls in the trace", async () => {
    const { printed, operations, tables } = await play(`
      const films = reactiveRepository(Film, { ${ROWS} });
      console.log(await films.findByStarsGreaterThanOrderByStarsDesc(3).map((film) => film.title).collectList().block());
      console.log(await films.findOneByTitle("b").map(() => Thread.currentThread().getName()).block());
      console.log(await films.save({ title: "d" }).block());
      films.deleteAll();`);
    expect(printed).toEqual([
      "20 [c, a]",
      "40 reactor-tcp-nio-2",
      "60 Film[id=4, title=d, stars=null]",
    ]);
    expect(operations).toMatchObject([
      { target: "film", start: 0, end: 20, result: "2 rows", line: 4 },
      { name: "findOneByTitle", values: 1 },
      { name: "save", result: "inserted" },
    ]);
    expect(tables.film.map(({ title }) => title)).toEqual(["a", "b", "c", "d"]);
  });

  test("queues calls behind the pool", async () => {
    const { operations } = await play(`
      const films = reactiveRepository(Film, { poolSize: 2 });
      Flux.range(1, 5).flatMap((id) => films.findById(id)).subscribe();`);
    expect(operations.map(({ sentAt }) => sentAt)).toEqual([0, 0, 20, 20, 40]);
  });

  test("keeps its connection until the last row is requested", async () => {
    const { operations } = await play(`
      const films = reactiveRepository(Film, { ${ROWS}, poolSize: 1 });
      films.findAll().concatMap(() => Mono.delay(Duration.ofMillis(100))).subscribe();
      films.count().subscribe();`);
    expect(operations).toMatchObject([{ answeredAt: 20, end: 220 }, { sentAt: 220 }]);
  });

  test("a transaction gives its connection back however it ends", async () => {
    const { transactions, tables } = await play(`
      const films = reactiveRepository(Film, { poolSize: 1 });
      const atomic = (title, rest) => TransactionalOperator.create().transactional(films.save({ title }).then(rest));
      atomic("cancelled", Mono.never()).timeout(Duration.ofMillis(50)).onErrorComplete().subscribe();
      atomic("never begun", Mono.empty()).timeout(Duration.ofMillis(10)).onErrorComplete().subscribe();
      atomic("failed", Mono.error(new IOException())).onErrorComplete().subscribe();
      atomic("kept", Mono.empty()).subscribe();`);
    expect(transactions.map(({ begunAt, ending }) => [begunAt, ending])).toEqual([
      [0, "rolled back"],
      [undefined, "rolled back"],
      [50, "rolled back"],
      [70, "committed"],
    ]);
    expect(tables.film).toEqual([{ id: 3, title: "kept", stars: null }]);
  });

  test("of two transactions that take one unique value, one commits", async () => {
    const { printed, tables } = await play(`
      const films = reactiveRepository(Film, { unique: ["title"] });
      const add = TransactionalOperator.create().transactional(films.save({ title: "a" }).delayElement(Duration.ofMillis(5)));
      Flux.merge(add, add).subscribe(null, (error) => console.log(error.name));`);
    expect(printed).toEqual(["25 DuplicateKeyException"]);
    expect(tables.film).toHaveLength(1);
  });
});

describe("a blocking repository", () => {
  test("holds its thread, so calls go in turn", async () => {
    const { printed, operations, trace } = await play(`
      const films = blockingRepository(Film, { ${ROWS} });
      await Flux.range(1, 2).flatMap((id) => Mono.fromCallable(async () => (await films.findById(id)).get().title))
        .doOnNext(console.log).blockLast();
      const page = await films.findAll(PageRequest.of(1, 2));
      console.log(page.getContent().length, page.getTotalPages());`);
    expect(printed).toEqual(["20 a", "40 b", "60 1 2"]);
    expect(trace.threads[operations[0].heldThread!].name).toBe("main");
  });

  test("is stopped by BlockHound before it writes", async () => {
    const { printed, tables } = await play(`
      BlockHound.install();
      const films = blockingRepository(Film);
      Mono.delay(Duration.ofMillis(1)).map(async () => await films.save({ title: "a" }))
        .subscribe(null, (error) => console.log(error.name));`);
    expect(printed).toEqual(["1 BlockingOperationError"]);
    expect(tables.film).toEqual([]);
  });

  test("in Java, rolls back, and writes an entity that was changed and not saved", async () => {
    const source = `
      @Entity class Ward { @Id @GeneratedValue Long id; @Column(unique = true) String name; int beds; }
      interface Wards extends JpaRepository<Ward, Long> {
        Optional<Ward> findByName(String name);
        @Query("select w from Ward w where w.beds > ?1") List<Ward> roomy(int least);
      }
      @Service class Desk {
        @Autowired Wards wards;
        Ward named(String name) { Ward ward = new Ward(); ward.name = name; return ward; }
        @Transactional void open(String a, String b) { wards.save(named(a)); wards.save(named(b)); }
        @Transactional void grow(String name) { wards.findByName(name).orElseThrow().beds = 5; }
      }
      @Configuration class Day {
        @Bean CommandLineRunner run(Desk desk, Wards wards) {
          return args -> {
            desk.open("icu", "maternity");
            try { desk.open("eye", "icu"); } catch (DataIntegrityViolationException e) { System.out.println("taken"); }
            desk.grow("icu");
            wards.findByName("maternity").get().beds = 9;
            System.out.println(wards.roomy(1).size());
          };
        }
      }`;
    const { printed, tables } = await play(source, {}, "java");
    expect(printed).toEqual(["80 taken", "140 1"]);
    expect(tables.ward).toEqual([
      { id: 1, name: "icu", beds: 5 },
      { id: 2, name: "maternity", beds: 0 },
    ]);
  });
});

test("MongoDB gives text ids, inserts an unknown one, and keeps a unique index", async () => {
  const source = `
    @Document record Dish(@Id String id, @Indexed(unique = true) String name) {}
    interface Dishes extends ReactiveMongoRepository<Dish, String> {}
    @Configuration class Menu {
      @Bean CommandLineRunner run(Dishes dishes) {
        return args -> dishes.saveAll(List.of(new Dish(null, "dal"), new Dish("own", "naan"), new Dish(null, "dal")))
            .subscribe(dish -> System.out.println(dish.id().length()), error -> System.out.println(error.getClass().getSimpleName()));
      }
    }`;
  expect((await play(source, {}, "java")).printed).toEqual([
    "20 24",
    "40 3",
    "60 DuplicateKeyException",
  ]);
});

test("a scenario slows the database and takes Redis down", async () => {
  const { printed, operations } = await play(
    `const films = reactiveRepository(Film, { ${ROWS} });
     new ReactiveRedisTemplate(Film).opsForValue().get("film:1")
       .onErrorResume(RedisConnectionFailureException, () => films.findById(1))
       .subscribe((film) => console.log(film.title));`,
    { stores: { redis: { isDown: true }, database: { latency: 300 } } },
  );
  expect(printed).toEqual(["301 a"]);
  expect(operations.map(({ store, ending }) => `${store} ${ending}`)).toEqual([
    "redis failed",
    "database completed",
  ]);
});

test.each([
  ["Flux<Film> findByTitel(String title);", "No property 'titel' found for type 'Film'"],
  ["Flux<Film> findByTitle();", "needs 1 argument(s)"],
  ["Flux<Film> newest();", "No query can be derived"],
  ["Film findByTitle(String title);", "must give a Mono or a Flux"],
  ['@Query("SELECT * FROM film JOIN cast ON 1 = 1") Flux<Film> all();', "is not simulated"],
  [
    '@Query("SELECT * FROM film WHERE (id = 1 OR id = 2) AND id = 3") Flux<Film> all();',
    "is not simulated",
  ],
  ['@Query("DELETE FROM film") Mono<Void> clear();', "is not simulated"],
  ['@Query("SELECT * FROM film WHERE year = 1") Flux<Film> all();', "has no column year"],
])("refuses %s at its line", async (method, message) => {
  const source = `record Film(@Id Long id, String title) {}\ninterface Films extends R2dbcRepository<Film, Long> {\n${method}\n}`;
  const { trace } = await play(source, {}, "java");
  expect(trace.error).toMatchObject({ line: 3, message: expect.stringContaining(message) });
});
