import type { Supervisor } from "../runner/worker/supervisor.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { languageOf, readProgram } from "./program-file.ts";
import { startWorker } from "./worker-process.ts";

/** Runs the files in turn, each in a process of its own that starts while the one before runs. */
export async function* play(files: string[]): AsyncGenerator<[file: string, trace: Trace]> {
  const workers = [startWorker(languageOf(files[0]))];
  try {
    for (const [index, file] of files.entries()) {
      if (index + 1 < files.length) workers.push(startWorker(languageOf(files[index + 1])));
      const trace = await runFile(file, workers[0]);
      workers.shift()!.kill();
      yield [file, trace];
    }
  } finally {
    for (const worker of workers) worker.kill();
  }
}

async function runFile(file: string, worker: Supervisor): Promise<Trace> {
  const program = readProgram(file);
  if ("message" in program) return { ...emptyTrace(), outcome: "invalid", error: program };
  return worker.run(program, {});
}
