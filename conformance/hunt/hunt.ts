import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { run } from "../../src/runner/run.ts";
import { type Jvm, withJvm } from "../driver/jvm.ts";
import { printedLines } from "../driver/lines.ts";
import { type Chain, randomChains, simplerChains } from "./chains.ts";
import { expressionOf, programOf } from "./program.ts";

const CONTEXT_LINES = 4;

interface Difference {
  chain: Chain;
  real: string[];
  simulated: string[];
}

async function compare(jvm: Jvm, chain: Chain): Promise<Difference | undefined> {
  const file = join(jvm.scratch, "Chain.java");
  const source = programOf(chain);
  writeFileSync(file, source);
  const [real, trace] = await Promise.all([
    jvm.run(file).catch((error: Error) => [`not recorded: ${error.message}`]),
    run({ language: "java", source }),
  ]);
  const simulated = printedLines(trace);
  if (trace.error) simulated.push(`${trace.outcome}: ${trace.error.message}`);
  return real.join("\n") === simulated.join("\n") ? undefined : { chain, real, simulated };
}

async function shrink(jvm: Jvm, difference: Difference): Promise<Difference> {
  for (const chain of simplerChains(difference.chain)) {
    const smaller = await compare(jvm, chain);
    if (smaller) return shrink(jvm, smaller);
  }
  return difference;
}

function report({ chain, real, simulated }: Difference): string {
  let first = 0;
  while (real[first] === simulated[first]) first++;
  const fromThere = (lines: string[]) => lines.slice(first, first + CONTEXT_LINES).join(" | ");
  return [
    expressionOf(chain),
    `  subscriber: ${Object.entries(chain.demand)
      .filter(([, habit]) => habit)
      .join("; ")}`,
    `  both:       ${real.slice(0, first).slice(-CONTEXT_LINES).join(" | ")}`,
    `  Reactor:    ${fromThere(real)}`,
    `  Fluxlab:    ${fromThere(simulated)}\n`,
  ].join("\n");
}

const { values: options } = parseArgs({
  options: { seed: { type: "string", default: "1" }, count: { type: "string", default: "500" } },
});
const [seed, count] = [Number(options.seed), Number(options.count)];
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1) {
  throw new Error("--seed takes a whole number, and --count a positive one.");
}

let different = 0;
await withJvm("virtual", async (jvm) => {
  for (const chain of randomChains(seed, count)) {
    const difference = await compare(jvm, chain);
    if (!difference) continue;
    different++;
    console.log(report(await shrink(jvm, difference)));
  }
});
console.log(
  `Seed ${seed}: ${count - different} of ${count} chains printed the same on both sides.`,
);
process.exitCode = different === 0 ? 0 : 1;
