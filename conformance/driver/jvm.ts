import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { ServerKind } from "../../src/trace/scenario.ts";

const PROJECT = fileURLToPath(new URL("..", import.meta.url));
const JAR = join(PROJECT, "target/recorder.jar");
const CLASSPATH_FILE = join(PROJECT, "target/classpath.txt");

const SERVER_OPTIONS: Record<ServerKind, string[]> = {
  mvc: [],
  "virtual-threads": ["-Dspring.threads.virtual.enabled=true"],
  webflux: ["-Dspring.main.web-application-type=reactive"],
};

/** The loopback port that stands for each host name. No other name resolves. */
type Hosts = Record<string, number>;

/** What a suite's JVM has beyond the recorder's own libraries. */
export interface Extras {
  classpath: string;
  options: string[];
  /** Stops the servers that were started for it. */
  close?(): void;
}

export interface Jvm {
  /** A folder that lasts as long as the JVM. */
  scratch: string;
  /** Compiles and runs a Java file, and gives what it printed as `<ms> <text>` lines. */
  run(file: string, hosts?: Hosts, hasBroker?: boolean): Promise<string[]>;
}

/** Starts one JVM with the real libraries, for as long as `use` takes. */
export async function withJvm<T>(
  clock: "virtual" | "real",
  use: (jvm: Jvm) => Promise<T>,
  server: ServerKind = "mvc",
  extras?: Extras,
): Promise<T> {
  const java = javaCommand();
  buildIfStale();
  const scratch = mkdtempSync(join(tmpdir(), "fluxlab-conformance-"));
  const options = [...SERVER_OPTIONS[server], ...javaArguments(clock, scratch, extras)];
  const child = spawn(java, options, { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function run(file: string, hosts: Hosts = {}, hasBroker = false): Promise<string[]> {
    child.stdin.write(JSON.stringify({ file, hosts, hasBroker }) + "\n");
    const next = await answers.next();
    if (next.done) throw new Error("The JVM ended without an answer.");
    const answer: { lines: string[]; error: string | null } = JSON.parse(next.value);
    if (answer.error) throw new Error(answer.error);
    return answer.lines;
  }

  try {
    return await use({ scratch, run });
  } finally {
    child.stdin.end();
    extras?.close?.();
    rmSync(scratch, { recursive: true });
  }
}

function javaCommand(): string {
  const home = process.env.JAVA_HOME;
  if (!home) throw new Error("Set JAVA_HOME to a JDK, version 21 or later.");
  return join(home, "bin/java");
}

function javaArguments(clock: "virtual" | "real", scratch: string, extras?: Extras): string[] {
  const libraries = readFileSync(CLASSPATH_FILE, "utf8").trim();
  return [
    ...(extras?.options ?? []),
    "-XX:ActiveProcessorCount=4",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "--enable-native-access=ALL-UNNAMED",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    `-Djdk.net.hosts.file=${join(PROJECT, "src/main/resources/hosts")}`,
    "-Dserver.address=127.0.0.1",
    "-Dspring.main.banner-mode=off",
    "-Dspring.main.log-startup-info=false",
    "-Dreactor.netty.native=false",
    `-DvirtualTime=${clock === "virtual"}`,
    `-javaagent:${JAR}`,
    "-classpath",
    [JAR, libraries, extras?.classpath ?? []].flat().join(delimiter),
    "fluxlab.conformance.Recorder",
    scratch,
  ];
}

function buildIfStale(): void {
  const sources = readdirSync(join(PROJECT, "src"), { recursive: true, encoding: "utf8" });
  const inputs = ["pom.xml", ...sources.map((source) => join("src", source))];
  const builtAt = statSync(CLASSPATH_FILE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (inputs.every((input) => statSync(join(PROJECT, input)).mtimeMs < builtAt)) return;
  execFileSync("mvn", ["--quiet", "--batch-mode", "package", "-Dmaven.test.skip"], {
    cwd: PROJECT,
    stdio: "inherit",
  });
}
