import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run } from "../src/runner/run.ts";
import type { Language } from "../src/trace/program.ts";
import { propertiesOf, casesOf } from "./driver/cases.ts";
import { scenarioOf } from "./driver/http.ts";
import { printedLines, withinTolerance } from "./driver/lines.ts";
import { SUITES } from "./driver/suites.ts";

const programs = SUITES.flatMap((suite) =>
  casesOf(suite).flatMap(({ name, java, twin, recording }) => {
    const shared = {
      name,
      recording,
      suite,
      properties: propertiesOf(java),
      scenario: { server: suite.server, ...scenarioOf(java) },
    };
    const twins = twin ? [{ ...shared, language: "typescript", file: twin }] : [];
    return [{ ...shared, language: "java", file: java }, ...twins];
  }),
);

describe.each<Language>(["java", "typescript"])("in %s, prints what the JVM did:", (language) => {
  for (const program of programs.filter((each) => each.language === language)) {
    test(program.name, async () => {
      const recorded = readFileSync(program.recording, "utf8").split(/\r?\n/).slice(0, -1);
      const { tolerance, observe = printedLines } = program.suite;
      const source = readFileSync(program.file, "utf8");
      const trace = await run(
        { language, source, properties: program.properties },
        program.scenario,
      );

      expect(trace.error).toBeUndefined();
      expect(withinTolerance(observe(trace), recorded, tolerance)).toEqual(recorded);
    });
  }
});
