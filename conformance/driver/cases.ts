import { existsSync, readdirSync, readFileSync } from "node:fs";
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
    .map((file) => caseNamed(join(suite.name, file.slice(0, -".java".length)), suite));
}

function caseNamed(name: string, { server }: Suite): Case {
  const variant = server ? `.${server}` : "";
  const stem = join(CASES, name);
  const twin = `${stem}.program.ts`;
  return {
    name: name + variant,
    java: `${stem}.java`,
    recording: `${stem}${variant}.txt`,
    twin: existsSync(twin) ? twin : undefined,
  };
}

/** The application's settings, from `Name.properties` beside the case. */
export function propertiesOf(java: string): string | undefined {
  const file = java.replace(/\.java$/, ".properties");
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}
