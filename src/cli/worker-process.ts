import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Supervisor } from "../runner/worker/supervisor.ts";
import type { Language } from "../trace/program.ts";

const MOST_MEGABYTES = 1024;

const inBuild = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** A process, since a thread that runs out of memory can take its parent with it. */
export function startWorker(language: Language): Supervisor {
  return new Supervisor((listener) => {
    const child = fork(inBuild("child.mjs"), [inBuild(`${language}.js`)], {
      // A heap that starts large spares the collector in runs with many requests.
      execArgv: [
        "--min-semi-space-size=32",
        "--max-semi-space-size=64",
        "--initial-old-space-size=256",
        `--max-old-space-size=${MOST_MEGABYTES}`,
      ],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    child.on("message", listener.onReport);
    child.on("error", (error) => listener.onLost(`The program's process failed: ${error.message}`));
    child.on("exit", (code, signal) => listener.onLost(describeExit(code, signal)));
    return {
      // If the process has died, its exit says why.
      send: (job) => child.send(job, () => {}),
      kill: () => child.kill("SIGKILL"),
    };
  });
}

function describeExit(code: number | null, signal: string | null): string {
  const ranOutOfMemory = signal === "SIGABRT" || signal === "SIGTRAP" || code === 134;
  return ranOutOfMemory
    ? `Stopped at the limit of ${MOST_MEGABYTES} MB of memory. Does a collection grow for ever?`
    : `The program's process ended early (${signal ?? `exit code ${code}`}).`;
}
