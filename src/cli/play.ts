import { readFileSync } from "node:fs";
import { run } from "../runner/run.ts";

for (const file of process.argv.slice(2)) {
  const language = /\.java$/i.test(file) ? "java" : "typescript";
  const trace = await run({ language, source: readFileSync(file, "utf8") });
  for (const { at, text } of trace.console) console.log(at, text);
  if (trace.error) console.error(trace.outcome, trace.error);
}
