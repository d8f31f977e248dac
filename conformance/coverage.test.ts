import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { casesOf } from "./driver/cases.ts";
import { SUITES } from "./driver/suites.ts";

const REACTOR = new URL("../src/reactor/", import.meta.url);
const API_FILES = [
  "mono.ts",
  "flux.ts",
  "parallel-flux.ts",
  "retry.ts",
  "sinks.ts",
  ...readdirSync(new URL("api", REACTOR)).map((file) => `api/${file}`),
];

function publicMethodsIn(file: string): string[] {
  const text = readFileSync(new URL(file, REACTOR), "utf8");
  return ts
    .createSourceFile(file, text, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isClassDeclaration)
    .flatMap((type) => type.members.filter(ts.isMethodDeclaration))
    .filter(
      (method) =>
        !(ts.getCombinedModifierFlags(method) & ts.ModifierFlags.NonPublicAccessibilityModifier),
    )
    .filter((method) => !method.getFullText().includes("@internal"))
    .map((method) => method.name)
    .filter(ts.isIdentifier)
    .map((name) => name.text);
}

test("every public operator is called in a recorded case", () => {
  const programs = SUITES.filter(({ name }) => name === "reactor" || name === "threads")
    .flatMap(casesOf)
    .map(({ java }) => readFileSync(java, "utf8"));
  const calls = programs.join("\n").matchAll(/\.(?:<\w+>)?(\w+)\(/g);
  const called = new Set(Array.from(calls, ([, name]) => name));
  const operators = new Set(API_FILES.flatMap(publicMethodsIn));

  expect(operators).toContain("flatMap");
  expect([...operators].filter((name) => !called.has(name))).toEqual([]);
});
