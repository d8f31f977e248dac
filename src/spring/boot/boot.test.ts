import { describe, expect, it } from "vitest";
import { run } from "../../runner/run.ts";

const boot = (source: string, properties?: string) => run({ language: "java", source, properties });

const printing = (parameters: string, value: string): string =>
  `@Component class Show { Show(${parameters}) { System.out.println(${value}); } }`;

describe("properties", () => {
  const source = `
    @ConfigurationPropertiesScan class Setup {}
    record Retries(int most, Duration wait) {}
    @ConfigurationProperties("cinema") record Cinema(String baseUrl, List<String> halls, Retries retries) {}
    ${printing('Cinema cinema, @Value("${cinema.retries.most}") double most', 'cinema + " " + most')}`;

  it.each([
    [
      ".properties",
      "# settings\nhost=cinego.test\ncinema.base-url = http://${host}\ncinema.halls=a,b\ncinema.retries.most: 2\ncinema.retries.wait=1s",
    ],
    [
      "YAML",
      "host: cinego.test\ncinema:\n  base-url: http://${host}\n  halls:\n    - a\n    - b\n  retries: { most: 2, wait: 1s }",
    ],
    [
      "YAML with profiles",
      "spring.profiles.active: here\ncinema:\n  halls: a,b\n  retries.most: 2\n  retries.wait: PT1S\n---\nspring.config.activate.on-profile: here\ncinema.baseUrl: http://cinego.test\n---\nspring.config.activate.on-profile: there\ncinema.halls: c",
    ],
  ])("reads %s", async (_, properties) => {
    const { console } = await boot(source, properties);
    expect(console.map(({ text }) => text)).toEqual([
      "Cinema[baseUrl=http://cinego.test, halls=[a, b], retries=Retries[most=2, wait=PT1S]] 2.0",
    ]);
  });

  it("serves on server.port, and gives the injected builder its read timeout", async () => {
    const trace = await boot(
      `@RestController class Api {
        @Autowired WebClient.Builder builder;
        @GetMapping("/slow") Mono<String> slow() {
          return builder.build().get().uri("http://cinego.test/ratings/slow-film").retrieve().bodyToMono(String.class).onErrorReturn("gave up");
        }
      }
      System.out.println(WebClient.create("http://localhost:9000/slow").get().retrieve().bodyToMono(String.class).block());`,
      "server.port=9000\nspring.http.clients.read-timeout=500ms",
    );
    expect(trace.console.at(-1)).toMatchObject({ at: 500, text: "gave up" });
  });

  it("warns of a setting that has no effect", async () => {
    const { console } = await boot("", "server.compression.enabled=true\nmine=1");
    expect(console).toMatchObject([
      { level: "warn", text: expect.stringContaining("server.compression.enabled") },
    ]);
  });
});

describe("an application that Spring would not start", () => {
  it.each([
    [printing("WebClient client", "1"), /required a bean of type 'WebClient'.*inject that/],
    [
      printing('@Value("${url}") String url', "1"),
      /Could not resolve placeholder 'url' in value "\$\{url\}"/,
    ],
    [printing('@Value("many") int count', "1"), /Failed to convert a property for count/],
    [printing('@Value("#{1 + 1}") int count', "1"), /not simulated/],
    ["@Service class A { A(B b) {} } @Service class B { B(A a) {} }", /cycle: a → b → a/],
    [
      `@Configuration class C { @Bean String a() { return ""; } @Bean String b() { return ""; } } ${printing("String text", "1")}`,
      /2 were found: a, b/,
    ],
    [
      '@RestController class A { @GetMapping("/") void get(Principal user) {} }',
      /Principal.*not simulated/,
    ],
  ])("fails at the line of %s", async (source, message) => {
    const { outcome, error } = await boot(`\n${source}`);
    expect({ outcome, line: error?.line }).toEqual({ outcome: "failed", line: 2 });
    expect(error!.message).toMatch(message);
  });

  it("names the fault in broken YAML, and blames no line of Java", async () => {
    const { error } = await boot("int a;", "a:\n  b: 1\n c: 2");
    expect(error).toEqual({ message: expect.stringMatching(/not valid YAML.*line 3/) });
  });
});
