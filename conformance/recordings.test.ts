import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run } from "../src/runner/run.ts";
import type { Language } from "../src/trace/program.ts";
import { casesOf } from "./driver/cases.ts";
import { printedLines, withinTolerance } from "./driver/lines.ts";
import { SUITES } from "./driver/suites.ts";

const programs = SUITES.flatMap((suite) =>
  casesOf(suite).flatMap(({ name, java, twin, recording }) => {
    const shared = { name, recording, tolerance: suite.tolerance };
    const twins = twin ? [{ ...shared, language: "typescript", file: twin }] : [];
    return [{ ...shared, language: "java", file: java }, ...twins];
  }),
);

describe.each<Language>(["java", "typescript"])("in %s, prints what the JVM did:", (language) => {
  for (const program of programs.filter((each) => each.language === language)) {
    test(program.name, async () => {
      const recorded = readFileSync(program.recording, "utf8").split(/\r?\n/).slice(0, -1);
      const trace = await run({ language, source: readFileSync(program.file, "utf8") });

      expect(trace.error).toBeUndefined();
      expect(withinTolerance(printedLines(trace), recorded, program.tolerance)).toEqual(recorded);
    });
  }
});
