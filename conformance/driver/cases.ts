import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Suite } from "./suites.ts";

const CASES = fileURLToPath(new URL("../cases", import.meta.url));

/** A Java program and the files beside it. */
export interface Case {
  /** Its path under `cases/`, such as `reactor/errors/OnErrorResume`. */
  name: string;
  java: string;
  recording: string;
  /** The same program in TypeScript, where there is one. */
  twin?: string;
}

export function casesOf(suite: Suite): Case[] {
  const folder = join(CASES, suite.name);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".java"))
    .sort()
    .map((file) => caseNamed(join(suite.name, file.slice(0, -".java".length))));
}

function caseNamed(name: string): Case {
  const stem = join(CASES, name);
  const twin = `${stem}.program.ts`;
  return {
    name,
    java: `${stem}.java`,
    recording: `${stem}.txt`,
    twin: existsSync(twin) ? twin : undefined,
  };
}
