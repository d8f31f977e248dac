import type { Language, Program } from "../trace/program.ts";
import type { Scenario } from "../trace/scenario.ts";
import type { Trace } from "../trace/trace.ts";
import { compile } from "./compile/compile.ts";
import { compileTypeScript } from "./compile/typescript.ts";
import type { Compiler } from "./compiled.ts";
import { execute } from "./execute.ts";
import { fullRuntime } from "./full-runtime.ts";
import { watchNodeRejections } from "./node-rejections.ts";

const COMPILERS: Record<Language, () => Promise<Compiler>> = {
  typescript: async () => compileTypeScript,
  java: async () => (await import("./java/compiler.ts")).loadJava(),
};

function heartbeat(): void {}

/** Runs a trusted program in this Node process, with no sandbox and no watchdog. */
export async function run(program: Program, scenario: Scenario = {}): Promise<Trace> {
  const compiler = await COMPILERS[program.language]();
  return execute(program, scenario, {
    compile: (each) => compile(each, compiler, heartbeat),
    runtime: fullRuntime,
    heartbeat,
    watchRejections: watchNodeRejections,
  });
}
