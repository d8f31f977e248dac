import { writeFileSync } from "node:fs";
import { compareCourse } from "../course/compare.ts";
import { casesOf, type Case } from "./cases.ts";
import { withJvm, type Jvm } from "./jvm.ts";
import { SUITES, type Suite } from "./suites.ts";

const filters = process.argv.slice(2);
const isWanted = ({ name }: { name: string }) =>
  filters.length === 0 || filters.some((filter) => name.includes(filter));

let recorded = 0;
let failed = 0;

async function record(jvm: Jvm, suite: Suite, { name, java, recording }: Case): Promise<void> {
  try {
    const lines = await suite.record(jvm, java);
    if (lines.length === 0) throw new Error("It prints nothing, so it proves nothing.");
    writeFileSync(recording, lines.join("\n") + "\n");
    recorded++;
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    failed++;
  }
}

for (const suite of SUITES) {
  const cases = casesOf(suite).filter(isWanted);
  if (cases.length === 0) continue;
  await withJvm(
    suite.clock,
    async (jvm) => {
      for (const each of cases) await record(jvm, suite, each);
    },
    suite.server,
    await suite.extras?.(),
  );
}

const wantsCourse = filters.length === 0 || filters.some((filter) => filter.startsWith("course"));
const course = wantsCourse ? await compareCourse(isWanted) : { tried: 0, failed: 0 };

const tried = recorded + failed + course.tried;
if (tried === 0) console.error(`No case's path contains ${filters.join(" or ")}.`);
if (recorded + failed > 0) console.log(`${recorded} recorded, ${failed} failed.`);
process.exitCode = tried > 0 && failed + course.failed === 0 ? 0 : 1;
