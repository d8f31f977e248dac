// `npm run conformance:download` compiles and runs downloads on the real JVM.
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { FULL_NAMES } from "../../java/maven/imports.ts";
import { ANNOTATIONS } from "../../spring/boot/annotations.ts";
import { CLASS_NAMES } from "./library.ts";
import { mavenProject } from "./maven.ts";
import { SUPPLIED } from "./supplied.ts";

async function download(source: string, properties?: string): Promise<Record<string, string>> {
  const files = Object.entries(
    unzipSync(await mavenProject({ language: "java", source, properties })),
  );
  return Object.fromEntries(
    files.map(([path, bytes]) => [path.split("/").at(-1), strFromU8(bytes)]),
  );
}

it("gives each class a file with its imports, and declares the supplied records", async () => {
  const files = await download(
    '@RestController class Desk { @GetMapping("/") Mono<Beds> beds() { return null; } }',
    "wards:\n  url: http://citycare.test/wards",
  );
  expect(Object.keys(files).sort()).toEqual([
    "Beds.java",
    "Desk.java",
    "Playground.java",
    "README.md",
    "application.yaml",
    "pom.xml",
  ]);
  expect(files["Desk.java"]).toContain("import reactor.core.publisher.Mono;");
  expect(files["Beds.java"]).toContain("public record Beds(String ward, int free) {}");
  expect(files["application.yaml"]).toContain("http://127.0.0.1:9090/citycare.test/wards");
  expect(files["README.md"]).toContain("npm run services -- --port 9090");
});

it("carries the server switch over", async () => {
  const zip = unzipSync(await mavenProject({ language: "java", source: "", server: "webflux" }));
  const overrides = zip["playground/src/main/resources/config/application.properties"];
  expect(strFromU8(overrides)).toContain("spring.main.web-application-type=reactive");
});

it("makes a field of a var that a loose method uses", async () => {
  const files = await download(
    'var names = List.of("a"); var n = 1; int count() { return names.size(); }',
  );
  expect(files["Playground.java"]).toContain("static List<String> names;");
  expect(files["Playground.java"]).toContain("var n = 1;");
});

it("knows the import of every class and annotation that a program can use", () => {
  const inJavaLang =
    /^(Object|String\w*|System|IO|Math|Thread|ThreadLocal|Throwable|Void|Integer|Long|Double|Float|Boolean|Character|\w*Error|(Runtime|Arithmetic|ClassCast|Illegal(Argument|State|Access)|\w*IndexOutOfBounds|Interrupted|NullPointer|UnsupportedOperation|NumberFormat|NegativeArraySize|Security|Match|)Exception)$/;
  const names = [...CLASS_NAMES, ...Object.keys(ANNOTATIONS)].filter(
    (name) => name !== "JsonProcessingException",
  );
  expect(
    names.filter((name) => !FULL_NAMES.has(name) && !inJavaLang.test(name) && !(name in SUPPLIED)),
  ).toEqual([]);
});
