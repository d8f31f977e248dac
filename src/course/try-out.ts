import { advise } from "../coach/advise.ts";
import { run } from "../runner/run.ts";
import type { Scenario } from "../trace/scenario.ts";
import type { Example } from "./schema.ts";

/** What a lesson asks its reader to change: a piece of the TypeScript, or the scenario. */
export interface Change extends Scenario {
  replace?: [before: string | RegExp, after: string];
}

/** For lessons' tests: runs an example, and gives what its reader would see. */
export async function tryOut(example: Example, { replace, ...changes }: Change = {}) {
  const { title, sources, properties, ...scenario } = example;
  const source = replace ? sources.typescript.replace(...replace) : sources.typescript;
  if (replace && source === sources.typescript) {
    throw new Error(`The example "${title}" does not contain ${replace[0]}.`);
  }
  const program = { language: "typescript", source, properties } as const;
  const trace = await run(program, { ...scenario, ...changes });
  const linesOf = (origin: string) => trace.console.filter((entry) => entry.source === origin);
  return {
    trace,
    /** Each line that the program printed, after its time in ms. */
    printed: linesOf("program").map(({ at, text }) => `${at} ${text}`),
    frameworkLog: linesOf("framework")
      .map(({ text }) => text)
      .join("\n"),
    /** The status, body and duration of each answer from the program's endpoints. */
    answers: trace.exchanges
      .filter(({ direction }) => direction === "incoming")
      .map(({ status, responseBody, start, end }) => [status, responseBody ?? "", end! - start]),
    requests: trace.exchanges.filter(({ direction }) => direction === "outgoing"),
    rules: advise(trace).map(({ rule }) => rule),
  };
}
