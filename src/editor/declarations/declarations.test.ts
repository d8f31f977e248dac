import ts from "typescript";
import { describe, expect, test } from "vitest";
import { membersAt } from "../java/receiver.ts";
import { describeApi } from "./describe.ts";
import { declarationsOf, loadRuntime, PROGRAM_OPTIONS } from "./generate.ts";

const runtime = loadRuntime();

const shipped = import.meta.glob<string>("../../course/**/*.program.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

const RATING = `WebClient.create("http://cinego.test").get().retrieve().bodyToMono(Rating)`;

const RATINGS = `HttpServiceProxyFactory.builderFor(WebClientAdapter.create(WebClient.create())).build()
  .createClient(HttpExchange("", { find: GetExchange("/{id}", entityOf(Rating), PathVariable("id")) }))`;

const FILM = 'record("Film", { id: Number, title: String })';

const ACCEPTED = {
  "derived finders": `const films = reactiveRepository(${FILM});
    films.findByTitleLike("a%").concatMap((film) => films.findOneByTitle(film.title)).map(({ id }) => id + 1);
    (await blockingRepository(${FILM}).findFirstByTitle("a")).get().title.length;`,
  "an HTTP interface": `const stars: number = (await ${RATINGS}.find("a")).getBody().stars;`,
  "a blocking client": `(await new RestTemplate().getForObject("/", listOf(Rating)))[0].stars.toFixed();`,
  "a filter and an error handler": `app.filter((exchange, chain) => chain.filter(exchange));
    app.webExceptionHandler(-2, (exchange) => exchange.getResponse().setComplete());
    app.exceptionHandler(HttpClientErrorException.NotFound, (error) => error.getStatusText());`,
  "flatMap gives the value": `Mono.just("a").flatMap(() => ${RATING}).map((r) => r.stars + 1);`,
  "await at the top": `const stars: number = (await ${RATING}.block()).stars;`,
  "null, as in Java": `let name: string = null; Mono.justOrEmpty(name);`,
  "a global that is only a type": `const pair: Tuple2<string, number> = Tuples.of("a", 1); pair.getT2().toFixed();`,
  "a global as a type": `function twice(m: Mono<Rating>): Flux<Rating> { return m.repeat(1); }`,
  rxjs: `import { of, map } from "rxjs"; Flux.from(of(1).pipe(map(String))).map((s) => s.length);`,
  "a name of its own that hides a global": `const Rating = record("Rating", { stars: Double });`,
};

const REFUSED = {
  "an id of the wrong type": [`reactiveRepository(${FILM}).findById("1");`, "type 'number'"],
  "an expected value of the wrong type": [
    `StepVerifier.create(Mono.just(1)).expectNext("1");`,
    "type 'number'",
  ],
  "a missing argument of an HTTP interface": [`${RATINGS}.find();`, "Expected 1 arguments"],
  "a constraint on no field": [`Valid(new Review("a", 1), { title: NotBlank() });`, "'title'"],
  "a nested publisher as a value": [
    `Mono.just("a").map(() => ${RATING}).map((rating) => rating.stars);`,
    "Property 'stars' does not exist on type 'Mono<",
  ],
  "a forgotten await": [`${RATING}.block().stars;`, "Property 'stars' does not exist"],
  "a misspelt field": [`${RATING}.map((r) => r.star);`, "Did you mean 'stars'"],
  "a wrong member of a type": [
    `let pair: Tuple2<string, number>; pair.third;`,
    "Tuple2<string, number>",
  ],
  "the page": [`document.title;`, "Cannot find name 'document'"],
  "a wrong use of rxjs": [`import { of } from "rxjs"; of(1).flatMap();`, "'Observable<number>'"],
};

/** Checks programs as the editor does: with its options, and no file but its declarations. */
function typeErrorsOf(programs: Record<string, string>): (name: string) => string[] {
  const uriOf = (name: string) => `file:///${Object.keys(programs).indexOf(name)}.ts`;
  const files = new Map([
    ...Object.entries(declarationsOf(runtime)),
    ...Object.entries(programs).map(([name, source]) => [uriOf(name), source] as const),
  ]);
  const host = ts.createCompilerHost(PROGRAM_OPTIONS);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => files.has(path);
  host.directoryExists = undefined;
  const program = ts.createProgram([...files.keys()], PROGRAM_OPTIONS, host);

  return (name) => {
    const file = program.getSourceFile(uriOf(name));
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"),
    );
  };
}

describe("TypeScript", () => {
  const refused = Object.entries(REFUSED).map(([name, [source]]) => [name, source]);
  const errorsIn = typeErrorsOf({ ...shipped, ...ACCEPTED, ...Object.fromEntries(refused) });

  test.each(Object.keys({ ...shipped, ...ACCEPTED }))("accepts %s", (name) => {
    expect(errorsIn(name)).toEqual([]);
  });

  test.each(Object.entries(REFUSED))("refuses %s", (name, [, message]) => {
    expect(errorsIn(name)).toEqual([expect.stringContaining(message)]);
  });
});

describe("Java", () => {
  const api = describeApi(runtime);
  const offeredAt = (code: string) =>
    membersAt(api, code.replace("|", ""), code.indexOf("|"))?.map(({ name }) => name);

  test.each([
    ["Mono.|", "just", "flatMap"],
    ["Flux.range(1, 3).|", "collectList", "just"],
    ["Flux.range(1, 3).collectList().|", "flatMapMany", "collectList"],
    ['Mono.just(")") // (a.\n  .map(s -> { return f(s, 1); })\n  .|', "block", "blockLast"],
    ["Mono.just(1).flatMap(n -> Flux.just(n).|)", "blockLast", "flatMapMany"],
    ['var web = WebClient.create("x"); web.get().uri("/").|', "retrieve", "get"],
    ["class A { A(WebClient.Builder builder) { builder.| } }", "baseUrl", "get"],
    ["class A { void f() { this.web.| } private final WebClient web; }", "post", "create"],
    ["Flux<List<String>> names() { return null; } void f() { names().| }", "take", "flatMapMany"],
    ["Retry.fixedDelay(2, Duration.ofMillis(5)).|", "filter", "fixedDelay"],
    ["WebClient.create().get().retrieve().onStatus(s -> s.|", "isError", "bodyToMono"],
    ["WebClient.create().get().retrieve().onStatus(x -> true, x -> x.|", "bodyToMono", "isError"],
    ["void a() { Mono<A> x; } void b() { Flux<A> x; x.| }", "collectList", "flatMapMany"],
    ["HttpStatusCode::|", "is4xxClientError", "map"],
  ])("%s offers %s, and not %s", (code, offered, notOffered) => {
    expect(offeredAt(code)).toContain(offered);
    expect(offeredAt(code)).not.toContain(notOffered);
  });

  test.each([
    "unknown.|",
    "var a = a.b(); a.|",
    "constructor.|",
    "a.map(a -> a.|",
    "Rating.|",
    ").|",
  ])("%s offers nothing", (code) => expect(offeredAt(code)).toEqual([]));

  test("members carry the runtime's doc comments", () => {
    const flatMap = api.members.Mono.find(({ name }) => name === "flatMap");
    expect(flatMap?.doc).toMatch(/\w+ \w+ \w+/);
  });
});
