import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourcesOf, type Sources } from "../../src/java/maven/sources.ts";
import { sharedParser } from "../../src/java/syntax-errors.ts";
import { SUPPLIED } from "../../src/runner/java/supplied.ts";
import { run } from "../../src/runner/run.ts";
import { SERVICES } from "../../src/services/catalog.ts";
import { serveServices } from "../../src/services/loopback.ts";
import { isYaml } from "../../src/spring/boot/environment.ts";
import type { ServerKind } from "../../src/trace/scenario.ts";
import type { Trace } from "../../src/trace/trace.ts";
import { freePort } from "../driver/data.ts";
import type { Jvm } from "../driver/jvm.ts";
import { beforeEnd, simulatedOutput } from "./output.ts";
import type { CourseProgram } from "./programs.ts";

/** How a program is tried: exactly on a virtual clock, for its text on the real one, or by javac. */
type Way = "virtual" | "real" | "compile";

export interface Trial extends CourseProgram, Sources {
  way: Way;
  needsData: boolean;
  /** The lines that it must print. */
  expected: string[];
  millis: number;
}

const LONGEST_REAL_MILLIS = 8000;
const GRACE_MILLIS = 400;

const STORES_OR_TESTS = /^import .*\.(data|r2dbc|transaction|junit|test|mockito|blockhound)\b/m;
const BREAKER = /^import .*\.resilience4j\./m;
const KAFKA = /^import .*\.kafka\./m;
const NETWORK = /^import (org\.springframework\.(web|http)|reactor\.netty)/m;
const BEANS = /^import org\.springframework\.(stereotype|context|beans|web\.bind)/m;
const STARTS_SPRING = /^ *SpringApplication\.run\(Playground\w*\.class, args\);\n/m;

const SERVER_SETTINGS: Record<ServerKind, object> = {
  mvc: {},
  "virtual-threads": { "spring.threads.virtual.enabled": true },
  webflux: { "spring.main.web-application-type": "reactive" },
};

export async function trialOf(each: CourseProgram): Promise<Trial> {
  const { program, scenario } = each;
  const { classes, mainClass } = sourcesOf((await sharedParser()).parse(program.source), SUPPLIED);
  const code = [...classes.values()].join("\n");
  // Starting Spring takes a second, and a program with no beans is the same without it.
  if (!BEANS.test(code)) classes.set(mainClass, classes.get(mainClass)!.replace(STARTS_SPRING, ""));

  const trace = scenario && (await run(program, scenario));
  const way = trace ? wayFor(code, trace, each) : "compile";
  const expected = trace && way !== "compile" ? simulatedOutput(trace) : [];
  const needsData = STORES_OR_TESTS.test(code) || BREAKER.test(code);
  return { ...each, classes, mainClass, way, needsData, expected, millis: trace?.duration ?? 0 };
}

/** Brokers, stores, crowds and chance have cases of their own, which set them up alike. */
function wayFor(code: string, trace: Trace, { scenario = {} }: CourseProgram): Way {
  const isByChance =
    /Retry\s*\.backoff|[rR]andom/.test(code) ||
    scenario.faults?.some(
      ({ jitter, failureRate, connectTime }) => jitter || failureRate || connectTime,
    );
  const needsMore = STORES_OR_TESTS.test(code) || KAFKA.test(code) || scenario.load;
  if (isByChance || needsMore || trace.outcome !== "completed") return "compile";
  if (![NETWORK, BEANS, BREAKER].some((needs) => needs.test(code))) return "virtual";
  const printsTimes = code.includes(".elapsed(");
  return trace.duration <= LONGEST_REAL_MILLIS && !printsTimes ? "real" : "compile";
}

/** Compiles the program and, where its way says so, gives what it prints on the real libraries. */
export async function outputOn(jvm: Jvm, trial: Trial): Promise<string[]> {
  const { program, scenario = {}, way } = trial;
  const port = await freePort();
  const folder = mkdtempSync(join(jvm.scratch, "course-"));
  const write = (name: string, text: string) =>
    writeFileSync(join(folder, name), text.replaceAll("localhost:8080", `localhost:${port}`));

  for (const [name, source] of trial.classes) write(`${name}.java`, source);
  const { properties = "" } = program;
  write(isYaml(properties) ? "application.yaml" : "application.properties", properties);
  copyFileSync(new URL("Launcher.java", import.meta.url), join(folder, "Launcher.java"));
  const plan = {
    main: way === "compile" ? null : trial.mainClass,
    port,
    settings: {
      "server.port": port,
      "server.shutdown": "immediate",
      ...SERVER_SETTINGS[scenario.server ?? "mvc"],
    },
    calls: scenario.calls ?? [],
    millis: trial.millis + GRACE_MILLIS,
  };
  write("plan.json", JSON.stringify(plan));

  const services = await serveServices({ scenario });
  try {
    const hosts = Object.fromEntries(SERVICES.map(({ host }) => [host, services.port]));
    return beforeEnd(await jvm.run(folder, hosts));
  } finally {
    services.close();
  }
}
