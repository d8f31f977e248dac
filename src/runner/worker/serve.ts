import type { Program } from "../../trace/program.ts";
import type { ConsoleEntry } from "../../trace/trace.ts";
import { compile } from "../compile/compile.ts";
import type { Compiler } from "../compiled.ts";
import { execute } from "../execute.ts";
import type { Runtime } from "../runtime.ts";
import { WITHHELD } from "../support/withheld.ts";
import type { Connection, Job, Report } from "./protocol.ts";

const HEARTBEAT_MILLIS = 100;

/** So much of the console is sent ahead of the trace, in case the watchdog ends the run. */
const EARLY_LINES = 100;
const EARLY_LINE_LENGTH = 500;

interface Engine {
  compiler: Compiler;
  runtime: Runtime;
}

/** Runs each job that arrives, in turn. */
export function serve(
  connection: Connection,
  { compiler, runtime }: Engine,
  rehearsal: Program,
): void {
  // Taken now, since a program can replace them.
  const { stringify } = JSON;
  const realTime = performance.now.bind(performance);
  const report = (message: Report): void => connection.send(stringify(message));
  const { watchRejections } = connection;

  let lastBeat = 0;
  let progress: number | undefined;
  const heartbeat = (): void => {
    if (realTime() - lastBeat < HEARTBEAT_MILLIS) return;
    lastBeat = realTime();
    report({ kind: "heartbeat", progress });
  };

  const engine = {
    compile: rememberingTheLast((each) => compile(each, compiler, heartbeat)),
    runtime,
  };

  const perform = async (job: Job): Promise<void> => {
    if (job.kind === "rehearse") {
      stringify(await execute(rehearsal, {}, { ...engine, heartbeat, watchRejections }));
      return;
    }
    let lines = 0;
    const logged = (entry: ConsoleEntry): void => {
      heartbeat();
      if (++lines > EARLY_LINES) return;
      report({ kind: "log", entry: { ...entry, text: entry.text.slice(0, EARLY_LINE_LENGTH) } });
    };
    progress = undefined;
    const progressed = (share: number): void => void (progress = share);
    const platform = { ...engine, heartbeat, logged, progressed, watchRejections };
    report({ kind: "trace", trace: await execute(job.program, job.scenario, platform) });
  };

  let queue = Promise.resolve();
  connection.onJob((job) => {
    queue = queue
      .then(() => perform(job))
      .catch((thrown) => report({ kind: "crash", message: String(thrown) }));
  });
  withhold(globalThis);
  report({ kind: "heartbeat" });
}

/** A grading or a slider runs one program many times. */
function rememberingTheLast<T>(compute: (program: Program) => T): (program: Program) => T {
  let last: (Program & { result: T }) | undefined;
  return (program) => {
    if (last?.source !== program.source || last.properties !== program.properties) {
      last = { ...program, result: compute(program) };
    }
    return last.result;
  };
}

function withhold(scope: object | null): void {
  if (scope === null) return;
  for (const name of WITHHELD.keys()) Reflect.deleteProperty(scope, name);
  withhold(Object.getPrototypeOf(scope));
}
