import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { importCourse } from "../../scripts/import-course.ts";
import { dataLibraries } from "../driver/data.ts";
import { withJvm, type Jvm } from "../driver/jvm.ts";
import { isAlikeButForRaces } from "./output.ts";
import { outputOn, trialOf, type Trial } from "./trial.ts";

/** The trials that have passed since Maven's output was last cleaned, one digest a line. */
const PASSED = new URL("../target/course-passed.txt", import.meta.url);

/** On the real clock, a first run loads classes, and a busy machine can turn a race. */
const REAL_ATTEMPTS = 3;

function digestOf({ classes, program, scenario, way, expected }: Trial): string {
  const libraries = readFileSync(new URL("../pom.xml", import.meta.url), "utf8");
  const inputs = [libraries, [...classes], program.properties, scenario, way, expected];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
}

async function faultOf(jvm: Jvm, trial: Trial, attempts: number): Promise<string | undefined> {
  const lines = await outputOn(jvm, trial).catch((error: Error) => [error.message]);
  const isAlike = trial.way === "real" ? isAlikeButForRaces : isDeepStrictEqual;
  if (isAlike(lines, trial.expected)) return undefined;
  if (attempts > 1) return faultOf(jvm, trial, attempts - 1);
  return ["On the JVM:", ...lines, "In the playground:", ...trial.expected].join("\n  ");
}

/** Tries the course's Java on the real libraries, and gives how many programs passed and failed. */
export async function compareCourse(isWanted: (each: { name: string }) => boolean) {
  const { module } = await importCourse<typeof import("./programs.ts")>(
    "./conformance/course/programs.ts",
  );
  const trials: Trial[] = [];
  for (const each of module.coursePrograms.filter(isWanted)) trials.push(await trialOf(each));

  const passedBefore = existsSync(PASSED) ? readFileSync(PASSED, "utf8") : "";
  const pending = trials.filter((trial) => !passedBefore.includes(digestOf(trial)));
  const failed = new Set<Trial>();

  async function tryAll(clock: "virtual" | "real", needsData: boolean): Promise<void> {
    const batch = pending.filter(
      (trial) => trial.needsData === needsData && (trial.way === "real") === (clock === "real"),
    );
    if (batch.length === 0) return;
    const tryBatch = async (jvm: Jvm) => {
      for (const trial of batch) {
        const fault = await faultOf(jvm, trial, clock === "real" ? REAL_ATTEMPTS : 1);
        if (fault) {
          console.error(`${trial.name}:\n  ${fault}`);
          failed.add(trial);
        } else appendFileSync(PASSED, `${digestOf(trial)}\n`);
      }
    };
    // The data suite's options would choose the server and its port, which each program does here.
    const extras = needsData ? { ...(await dataLibraries()), options: [] } : undefined;
    await withJvm(clock, tryBatch, "mvc", extras);
  }
  await tryAll("virtual", false);
  await tryAll("virtual", true);
  await tryAll("real", false);
  await tryAll("real", true);

  const count = (way: Trial["way"]) =>
    trials.filter((trial) => trial.way === way && !failed.has(trial)).length;
  if (trials.length > 0) {
    console.log(
      `The course's Java: ${count("virtual")} alike to the millisecond, ${count("real")} alike on ` +
        `the real clock, ${count("compile")} only compiled, ${failed.size} failed.`,
    );
  }
  return { tried: trials.length, failed: failed.size };
}
