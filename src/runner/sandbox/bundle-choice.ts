import type { Program } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";

/** A worker's script. `core` runs TypeScript with the core runtime; the others have the full one. */
export type BundleName = "core" | "typescript" | "java";

/** What globals.ts adds to the core. Importing it here would download it. A test keeps this true. */
export const NAMES_BEYOND_CORE: ReadonlySet<string> = new Set<string>([]);

/** The smallest script that can run a program. A name in a comment only costs a larger one. */
export function bundleFor({ language, source }: Program, scenarios: Scenario[]): BundleName {
  if (language === "java") return "java";
  const needsMore =
    scenarios.some(({ server, load }) => server === "webflux" || load !== undefined) ||
    source.match(/\w+/g)?.some((word) => NAMES_BEYOND_CORE.has(word));
  return needsMore ? "typescript" : "core";
}
