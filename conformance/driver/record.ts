import { writeFileSync } from "node:fs";
import { casesOf, type Case } from "./cases.ts";
import { withJvm, type Jvm } from "./jvm.ts";
import { SUITES, type Suite } from "./suites.ts";

const filters = process.argv.slice(2);
const isWanted = ({ name }: Case) =>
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
  await withJvm(suite.clock, async (jvm) => {
    for (const each of cases) await record(jvm, suite, each);
  });
}

if (recorded + failed === 0) console.error(`No case's path contains ${filters.join(" or ")}.`);
else console.log(`${recorded} recorded, ${failed} failed.`);
process.exitCode = recorded > 0 && failed === 0 ? 0 : 1;
