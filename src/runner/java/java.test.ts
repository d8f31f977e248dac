// What the recorded cases cannot show: refusals, lines, and what only the playground accepts.
import { describe, expect, it } from "vitest";
import { advise } from "../../coach/advise.ts";
import { syntaxErrors } from "../../java/syntax-errors.ts";
import { run } from "../run.ts";

const java = (source: string) => run({ language: "java", source });

async function printed(source: string): Promise<string[]> {
  const trace = await java(source);
  expect(trace.error).toBeUndefined();
  return trace.console.map(({ text }) => text);
}

describe("the forms of a program", () => {
  it.each([
    [
      "loose statements, the last without its semicolon",
      "int a = 6;\nSystem.out.println(a * 7) // end",
    ],
    [
      "a loose method that reads a loose variable",
      "int a = 6; int f() { return a * 7; } System.out.println(f());",
    ],
    ["an instance main", "void main() { IO.println(42); }"],
    [
      "static imports",
      "import static java.lang.Math.max; import static java.lang.System.*; out.println(max(1, 42));",
    ],
    [
      "files one after another",
      "package a; import b.B; class A { public static void main(String[] x) { System.out.println(B.N); } } package b; class B extends C {} class C { static int N = 42; }",
    ],
    ["a byte order mark and CRLF", '\uFEFFvar s = """\r\n  42""";\r\nSystem.out.println(s);'],
    [
      "names that JavaScript reserves",
      "int function = 40, let = 1, $ = 1; System.out.println(function + let + $);",
    ],
    [
      "a class named like a library's",
      "class List { int answer() { return 42; } } System.out.println(new List().answer());",
    ],
  ])("runs %s", async (_, source) => {
    expect(await printed(source)).toEqual(["42"]);
  });

  it("keeps a supplied record's double a double", async () => {
    const source = `var rating = WebClient.create("http://cinego.test/ratings/slow-film").get().retrieve().bodyToMono(Rating.class).block();
      System.out.println(rating.stars() + " " + rating.votes() / 5 + " " + new Rating("A", 3, 1));`;
    expect(await printed(source)).toEqual(["4.0 2 Rating[movie=A, stars=3.0, votes=1]"]);
  });

  it("infers the type in a diamond from the method's result", async () => {
    const source = `Mono<List<Rating>> all() { return WebClient.create("http://cinego.test/ratings").get().retrieve().bodyToMono(new ParameterizedTypeReference<>() {}); }
      System.out.println(all().block().get(0).movie());`;
    expect(await printed(source)).toEqual(["Monsoon Express"]);
  });
});

describe("before the program starts", () => {
  it.each([
    ["int a = 1 int b;", /Syntax error/],
    ["Flux.just(1).map(n => n);", /Syntax error/],
    ["var s = 'text';", /double quotes/],
    ["Files.readString(null);", /^Files is not declared in the program, and is not simulated/],
    ["Math.fma(1, 2, 3);", /^Math\.fma\(\) is not simulated/],
    ['"a".intern();', /^String\.intern\(\) is not simulated/],
    ["List.of(1).parallelStream();", /^List\.parallelStream\(\) is not simulated/],
    ["Mono.just(1).collectList();", /A Flux has collectList\(\), and this is a Mono/],
    ["Flux.just(1).flatmap(n -> n);", /Did you mean flatMap/],
    ["class A { @Scheduled void tick() {} }", /^@Scheduled is not simulated/],
    [
      'class A { @GetMapping(params = "x") void get() {} }',
      /^@GetMapping\(params\) is not simulated/,
    ],
    ['@Data(staticConstructor = "of") class A {}', /^@Data\(staticConstructor\) is not simulated/],
    ["class A implements WebFluxConfigurer {}", /implementing WebFluxConfigurer is not simulated/],
    ["@interface Marker {}", /@Marker, is not simulated/],
    ["@Bean String name() { return null; }", /only inside a class/],
    ["System.out.println(missing);", /Cannot find the variable missing/],
    ["class A { int n; static int get() { return n; } }", /static context/],
    ["class A extends B {} class B extends A {}", /Cyclic inheritance/],
    ["record A(int n) {} new A();", /no constructor that takes 0/],
    ["int half = 1 / 2.0;", /double cannot be converted to int/],
    ["int big = 3000000000;", /too large/],
    ['String s = Mono.just("a");', /A Mono is not its value/],
    ['Mono<String> m = Mono.just("a").map(s -> Mono.just(s));', /Use flatMap/],
    ["Map<Long, String> byId = Map.of(); byId.get(1);", /An Integer never equals a Long/],
    ["Object o = 1L; var is = o instanceof Integer;", /Testing for Integer/],
  ])("refuses %s", async (source, message) => {
    const trace = await java(`System.out.println("early");\n${source}`);
    expect(trace).toMatchObject({ outcome: "invalid", error: { line: 2 }, console: [] });
    expect(trace.error!.message).toMatch(message);
  });

  it("tells the editor of syntax errors", async () => {
    expect(await syntaxErrors("int a = 1;\nint b = 2\nint c;")).toEqual([
      { line: 2, column: 10, message: "Syntax error: ';' expected." },
    ]);
    expect(await syntaxErrors("System.out.println(1)")).toEqual([]);
  });
});

describe("while it runs", () => {
  it.each([
    ['String a = "x"; var same = a == "x";', /Use equals\(\)/],
    ["Integer a = 1000, b = 1000; var same = a == b;", /Use equals\(\)/],
    [
      "long n = 0; Flux.just(1 << 30).index().subscribe(pair -> System.out.println(pair.getT2() * 4));",
      /cannot tell/,
    ],
    [
      "class A { A() { Mono.just(1).block(); } } new A();",
      /block\(\) blocks where Fluxlab cannot wait/,
    ],
    [
      "new ArrayList<>(List.of(2, 1)).sort((a, b) -> Mono.just(a - b).block());",
      /block\(\) blocks where Fluxlab cannot wait/,
    ],
    [
      'Flux.just("a").map(s -> s).zipWith(Flux.just(1)).map(p -> p.getT1().intern()).onErrorReturn("hidden").subscribe();',
      /String\.intern\(\) is not simulated/,
    ],
    ['try { "a".matches("\\\\p{Alpha}"); } catch (Throwable hidden) {}', /regular expression/],
    ["Flux.just(1).flatMap(n -> n + 1).subscribe();", /must return a Mono or a Flux/],
  ])("refuses %s", async (source, message) => {
    const trace = await java(`\n${source}`);
    expect(trace).toMatchObject({ outcome: "failed", error: { line: 2 } });
    expect(trace.error!.message).toMatch(message);
  });

  it("places an uncaught exception, stages and printed lines on their Java lines", async () => {
    const trace = await java(
      "Flux.just(1)\n  .map(n ->\n    n + 1)\n  .subscribe(\n    System.out::println);\nint[] none = {};\nnone[0]++;",
    );
    expect(trace.stages.map(({ line }) => line)).toEqual([1, 2]);
    expect(trace.console).toMatchObject([{ text: "2", line: 5 }]);
    expect(trace.error).toEqual({
      line: 7,
      message: "java.lang.ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0",
    });
  });

  it("stops an endless loop at its line, whatever catches", async () => {
    const trace = await java(
      '\nwhile (true) try { System.out.println("x".repeat(1 << 20)); } catch (Throwable e) {} finally { continue; }',
    );
    expect(trace).toMatchObject({ outcome: "stopped", error: { line: 2 } });
  });

  it("lets the coach see a chain that is thrown away", async () => {
    const trace = await java(
      "Mono.just(1)\n  .doOnNext(n -> Mono.just(n).delayElement(Duration.ofMillis(1)))\n  .subscribe();",
    );
    expect(advise(trace).map(({ line }) => line)).toEqual([2]);
  });
});
