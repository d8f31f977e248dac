/* For the cases that use R2DBC on H2, Redis, Resilience4j or the test libraries. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Trace } from "../../src/trace/trace.ts";
import type { Extras, Jvm } from "./jvm.ts";
import { printedLines } from "./lines.ts";

const PROJECT = fileURLToPath(new URL("../data", import.meta.url));
const CLASSPATH_FILE = join(PROJECT, "target/classpath.txt");

export async function dataLibraries(): Promise<Extras> {
  const goals = ["compile", "dependency:build-classpath", `-Dmdep.outputFile=${CLASSPATH_FILE}`];
  execFileSync("mvn", ["--quiet", "--batch-mode", ...goals], { cwd: PROJECT, stdio: "inherit" });
  const libraries = readFileSync(CLASSPATH_FILE, "utf8").trim();
  return {
    classpath: join(PROJECT, "target/classes") + delimiter + libraries,
    options: [
      "-XX:+AllowRedefinitionToAddDeleteMethods",
      "-XX:+EnableDynamicAgentLoading",
      "-Dspring.main.web-application-type=reactive",
      "-Dspring.r2dbc.generate-unique-name=true",
      "-Dserver.port=0",
    ],
  };
}

/** The same, and an empty `redis-server` on loopback, which must be on the PATH. */
export async function dataLibrariesAndRedis(): Promise<Extras> {
  const { classpath, options } = await dataLibraries();
  const port = await freePort();
  const settings = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const redis = spawn("redis-server", settings, { stdio: "ignore" });
  await once(redis, "spawn");
  return {
    classpath,
    options: [...options, "-Dspring.data.redis.host=127.0.0.1", `-Dspring.data.redis.port=${port}`],
    close: () => void redis.kill(),
  };
}

/** Spring Boot sets up JDBC, and so JPA, only where it has not set up R2DBC. */
export async function dataLibrariesForJpa(): Promise<Extras> {
  const { classpath, options } = await dataLibraries();
  const r2dbc = "org.springframework.boot.r2dbc.autoconfigure.R2dbcAutoConfiguration";
  return { classpath, options: [...options, `-Dspring.autoconfigure.exclude=${r2dbc}`] };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A case with no `main` is a test class. Its recording is how its tests ended, by name. */
export async function recordProgramOrTests(jvm: Jvm, file: string): Promise<string[]> {
  const source = readFileSync(file, "utf8");
  if (source.includes("void main(")) return untimed(await jvm.run(file));
  const launcher = join(jvm.scratch, "Launcher.java");
  const run = `fluxlab.conformance.data.Tests.run(${basename(file, ".java")}.class);`;
  writeFileSync(
    launcher,
    `${source}class Launcher { public static void main(String[] a) { ${run} } }`,
  );
  return untimed(await jvm.run(launcher))
    .filter((line) => line.startsWith("0 test "))
    .sort();
}

/** JPA looks for entities only in a named package, so the program is moved into one. */
export async function recordInPackage(jvm: Jvm, file: string): Promise<string[]> {
  const folder = mkdtempSync(join(jvm.scratch, "package"));
  const main = `public static void main(String[] a) { ${basename(file, ".java")}.main(a); }`;
  writeFileSync(join(folder, basename(file)), `package playground;\n${readFileSync(file, "utf8")}`);
  writeFileSync(join(folder, "Launcher.java"), `package playground; class Launcher { ${main} }`);
  return untimed(await jvm.run(folder));
}

export function observeProgramOrTests(trace: Trace): string[] {
  const tests = trace.tests?.filter(({ isLoose }) => !isLoose) ?? [];
  if (tests.length === 0) return untimed(printedLines(trace));
  const lines = tests.map(({ name, status, message }) => {
    const why = message ? `: ${message.replaceAll("\n", "\\n")}` : "";
    return `0 test ${name} ${status}${why}`;
  });
  return lines.sort();
}

/** A real store's times depend on the machine, so only the order is kept. */
function untimed(lines: string[]): string[] {
  return lines.map((line) => line.replace(/^\d+/, "0"));
}
