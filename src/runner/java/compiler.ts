import type { Compiler } from "../compiled.ts";

export async function loadJava(): Promise<Compiler> {
  return () => ({ message: "Java programs are not simulated in Fluxlab." });
}
