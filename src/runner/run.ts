import type { Program } from "../trace/program.ts";
import type { Scenario } from "../trace/scenario.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { compile } from "./compile/compile.ts";
import { execute } from "./execute.ts";
import { watchNodeRejections } from "./node-rejections.ts";

/** Runs a trusted program in this Node process, with no sandbox and no watchdog. */
export async function run(program: Program, scenario: Scenario = {}): Promise<Trace> {
  const compiled = await compile(program);
  if ("message" in compiled) return { ...emptyTrace(), outcome: "invalid", error: compiled };
  return execute(compiled, scenario, {
    globals: {},
    heartbeat() {},
    watchRejections: watchNodeRejections,
  });
}
