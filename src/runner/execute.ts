import { invoke } from "../simulation/blocking.ts";
import { PROGRAM_URL } from "../simulation/call-site.ts";
import { type Host, World } from "../simulation/world.ts";
import type { Program } from "../trace/program.ts";
import type { Scenario } from "../trace/scenario.ts";
import { emptyTrace, type RunError, type Stage, type Trace } from "../trace/trace.ts";
import { HOOKS } from "./compile/hook-names.ts";
import type { Compiled } from "./compiled.ts";
import type { Runtime } from "./runtime.ts";
import { explain } from "./support/explain.ts";
import { Hooks } from "./support/hooks.ts";
import { putRxjsOnTheClock, virtualBuiltins } from "./support/virtual-builtins.ts";

/** Starts to watch for rejected promises. What it returns stops, and gives those left unhandled. */
export type WatchRejections = () => () => Promise<unknown[]>;

/** What differs between the places where a program can run. */
export interface Platform extends Pick<Host, "heartbeat" | "logged" | "progressed"> {
  compile(program: Program): Compiled | RunError;
  runtime: Runtime;
  watchRejections: WatchRejections;
}

/** Enough to reach the program from inside a library, and the same on every platform. */
const STACK_FRAMES = 17;

/** Compiles a program and runs it in a fresh world. */
export async function execute(
  program: Program,
  scenario: Scenario,
  platform: Platform,
): Promise<Trace> {
  const compiled = platform.compile(program);
  if ("message" in compiled) return { ...emptyTrace(), outcome: "invalid", error: compiled };
  const { code, sourceLine } = compiled;
  const { runtime } = platform;
  const globals = { ...virtualBuiltins(), ...runtime.globals, ...compiled.globals };
  const world = new World(scenario, {
    ...platform,
    sourceLine,
    explain: (thrown) => explain(thrown, () => [...declaredIn(code), ...Object.keys(globals)]),
  });
  const hooks = new Hooks(world, sourceLine, globals, runtime.modules);

  let mainHasEnded = false;
  const main = async (): Promise<void> => {
    runtime.prepare(scenario);
    await evaluate(code, globals, hooks);
    await world.main.finishBlocking();
    await runtime.sendTraffic(scenario);
    mainHasEnded = true;
  };
  const fail = (thrown: unknown): void => world.fail(thrown);

  putRxjsOnTheClock();
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = STACK_FRAMES;
  const stopWatching = platform.watchRejections();
  await world.run(() => invoke(main, () => {}, fail));
  // Only now, since platforms differ in how soon they tell.
  (await stopWatching()).forEach(fail);
  Error.stackTraceLimit = stackTraceLimit;

  if (!mainHasEnded) reportEndlessWait(world, hooks);
  const { trace } = world;
  if (trace.outcome === "stopped") trace.error!.line ??= busiestLine(trace);
  return trace;
}

/** The program's scope lies inside that of the globals, so it may use their names for its own. */
function evaluate(code: string, globals: Record<string, unknown>, hooks: Hooks): Promise<void> {
  const names = Object.keys(globals).join();
  const hookNames = Object.entries(HOOKS).map(([key, name]) => `${key}:${name}`);
  const head = `"use strict";({${names}},{${hookNames.join()}}) => async () => {`;
  // oxlint-disable-next-line no-eval -- Running a program is the point.
  return (0, eval)(`${head}${code}\n}\n//# sourceURL=${PROGRAM_URL}`)(globals, hooks)();
}

function declaredIn(code: string): string[] {
  const declarations = code.matchAll(/\b(?:const|let|var|function|class)\s+([\w$]+)/g);
  return Array.from(declarations, ([, name]) => name);
}

function reportEndlessWait(world: World, hooks: Hooks): void {
  const { call, line } = world.main.waitingIn ?? { call: "await", line: hooks.mainAwaitsAt };
  const message =
    `The main thread would wait for ever in ${call}: nothing is left that could wake it. ` +
    "Does a source never end, or a service never answer? timeout() puts a limit on a wait.";
  world.end("stopped", { message, line, isEndlessWait: true });
}

/** A limit is often passed inside a library. The stage that did most is then the place to look. */
function busiestLine({ stages }: Trace): number | undefined {
  const work = ({ values, subscribed }: Stage): number => values + subscribed;
  const busiest = stages.reduce((a, b) => (work(b) > work(a) ? b : a), stages[0]);
  return busiest && work(busiest) > 1 ? busiest.line : undefined;
}
