import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../runner/run.ts";

const EXAMPLE = /@example([\s\S]*?)\*\//g;

const examples = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
  .flatMap((file) => [...readFileSync(join(import.meta.dirname, file), "utf8").matchAll(EXAMPLE)])
  .map(([, text]) => text.replace(/^\s*\* ?/gm, "").trim());

test("every example in a doc comment runs to its end", async () => {
  const failures = [];
  for (const source of examples) {
    const trace = await run({ language: "typescript", source });
    const complaint =
      trace.error?.message ?? trace.console.find((line) => line.source === "framework")?.text;
    if (complaint) failures.push({ source, complaint });
  }
  expect(failures).toEqual([]);
  expect(examples.length).toBeGreaterThan(200);
}, 60_000);
