import { readFileSync } from "node:fs";
import type { Chain } from "./chains.ts";

const TEMPLATE = readFileSync(new URL("Chain.java", import.meta.url), "utf8");

/** The chain as an expression, with `hide()` between its stages so that they cannot fuse. */
export function expressionOf({ source, stages }: Chain): string {
  const spied = `${source.gives === "Flux" ? "spy" : "spyOne"}("source", ${source.code})`;
  return spied + stages.map((stage) => `\n  .${stage.code}.hide()`).join("");
}

/** One Java program, which both the JVM and Fluxlab run. */
export function programOf(chain: Chain): string {
  const blanks: Record<string, unknown> = { chain: expressionOf(chain), ...chain.demand };
  return TEMPLATE.replace(/\$(\w+)/g, (_, name: string) =>
    blanks[name] === Infinity ? "Long.MAX_VALUE" : String(blanks[name]),
  );
}
