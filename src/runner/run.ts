import { invoke } from "../simulation/blocking.ts";
import { PROGRAM_URL } from "../simulation/call-site.ts";
import { World } from "../simulation/world.ts";
import type { Program } from "../trace/program.ts";
import type { Scenario } from "../trace/scenario.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { compile } from "./compile.ts";
import * as sharedGlobals from "./globals.ts";

/** Runs a program in this process, with no sandbox and no watchdog. */
export async function run(program: Program, scenario: Scenario = {}): Promise<Trace> {
  const compiled = await compile(program);
  if ("message" in compiled) return { ...emptyTrace(), outcome: "invalid", error: compiled };
  const globals = { ...sharedGlobals, ...compiled.globals };
  const names = Object.keys(globals).join(",");
  // oxlint-disable-next-line no-eval
  const withGlobals = (0, eval)(
    `({${names}}) => async () => {"use strict";${compiled.code}\n}\n//# sourceURL=${PROGRAM_URL}`,
  );
  const world = new World(scenario, {
    sourceLine: compiled.sourceLine,
    explain: (thrown) => String(thrown),
    heartbeat() {},
  });
  return world.run(() =>
    invoke(
      withGlobals(globals),
      () => {},
      (thrown) => world.fail(thrown),
    ),
  );
}
